/** The package or image that a command runs, as it is written there. */
export interface PackageReference {
  kind: "npm" | "pypi" | "image";
  name: string;
  /** A version, range, tag or digest. A Python range keeps its operator, unless that is `==`. */
  version?: string;
  /** The word of the command that holds it. */
  index: number;
  /** What stands before the name in that word, such as `--from=`. */
  prefix: string;
}

interface Runner {
  kind: PackageReference["kind"];
  /** Flags whose value is the package, in place of the first operand. */
  naming?: RegExp;
  takesValue(flag: string): boolean;
}

const NPM_VALUE_FLAG =
  /^(?:-[cwC]|--(?:call|workspace|registry|cache|prefix|userconfig|loglevel|node-options|shell|dir|allow-build|reporter|before))$/;
const PYPI_VALUE_FLAG =
  /^(?:-[pwifcbPC]|--(?:python(?:-preference|-platform)?|with(?:-editable|-requirements)?|index(?:-url|-strategy)?|default-index|extra-index-url|find-links|constraints?|overrides?|env-file|directory|project|cache-dir|config-file|prerelease|resolution|exclude-newer|(?:refresh|reinstall|upgrade)-package|link-mode|color|keyring-provider|allow-insecure-host|pip-args))$/;
/** Most flags of `docker run` take a value, so these are the ones that do not. */
const IMAGE_SWITCH =
  /^(?:-[ditPq]+|--(?:rm|init|interactive|tty|detach|privileged|read-only|publish-all|quiet|no-healthcheck|oom-kill-disable|sig-proxy|use-api-socket|replace))$/;

const NPM: Runner = { kind: "npm", naming: /^(?:-p|--package)$/, takesValue: (flag) => NPM_VALUE_FLAG.test(flag) };
const PYPI: Runner = { kind: "pypi", naming: /^--(?:from|spec)$/, takesValue: (flag) => PYPI_VALUE_FLAG.test(flag) };
const IMAGE: Runner = {
  kind: "image",
  takesValue: (flag) => !IMAGE_SWITCH.test(flag) && !/^-[a-z][^a-z]|^-[evp]./.test(flag),
};

const RUNNERS: [Runner, string[]][] = [
  [NPM, ["npx", "bunx", "pnpx", "bun x", "pnpm dlx", "yarn dlx", "npm exec"]],
  [PYPI, ["uvx", "uv tool run", "pipx run"]],
  [IMAGE, ["docker run", "docker container run", "podman run"]],
];

/** A path, an archive or a URL matches none of these. */
const SPECIFIERS = {
  npm: /^(?<name>(?:@[\w.-]+\/)?\w[\w.-]*)(?:@(?<version>(?:\$\{[^{}]*\}|[^/\\:$])+))?$/,
  pypi: /^(?<name>\w[\w.-]*(?:\[[\w, -]*\])?)(?:(?:@|==|(?=[<>~!]))(?<version>(?:\$\{[^{}]*\}|[^/\\:$])+))?$/,
  image: /^(?<name>(?:[^/@\s]+\/)*(?:\$\{[^{}]*\}|[\w.-])+)(?:[:@](?<version>[^/\s]+))?$/,
};
const LOCAL_FILE = /\.(?:tgz|tar\.gz|whl|py)$/;

export const programOf = (word: string = ""): string =>
  (word.split(/[/\\]/).at(-1) ?? "").toLowerCase().replace(/\.(?:exe|cmd|bat)$/, "");

/** Which package or image a command runs. It gives nothing for any other program, or for a path or URL. */
export function packageOf(command: readonly string[]): PackageReference | undefined {
  const start = programOf(command[0]) === "cmd" ? command.findIndex((word) => /^\/c$/i.test(word)) + 1 : 0;
  const words = [programOf(command[start]), ...command.slice(start + 1)];
  for (const [runner, launchers] of RUNNERS) {
    const launcher = launchers
      .map((each) => each.split(" "))
      .find((each) => each.every((word, at) => word === words[at]));
    if (launcher) return findOperand(runner, command, start + launcher.length);
  }
  return undefined;
}

function findOperand(runner: Runner, command: readonly string[], from: number): PackageReference | undefined {
  const read = (index: number, prefix: string = ""): PackageReference | undefined => {
    const specifier = command[index]?.slice(prefix.length) ?? "";
    const { name, version } = SPECIFIERS[runner.kind].exec(specifier)?.groups ?? {};
    if (name === undefined || LOCAL_FILE.test(specifier)) return undefined;
    return { kind: runner.kind, name, ...(version && { version }), index, prefix };
  };
  for (let index = from; index < command.length; index++) {
    const word = command[index] ?? "";
    if (word === "--") return read(index + 1);
    if (!word.startsWith("-")) return read(index);
    const [flag = "", value] = word.split("=");
    if (runner.naming?.test(flag)) return value === undefined ? read(index + 1) : read(index, `${flag}=`);
    if (value === undefined && runner.takesValue(flag)) index++;
  }
  return undefined;
}
