/** Ends a run with one plain line. A file that fails to load, and an unhandled error, each count as a failure. */
export default class CountReporter {
  onTestRunEnd(modules, unhandledErrors) {
    const count = (state) => modules.flatMap((module) => [...module.children.allTests(state)]).length;
    const suites = modules.flatMap((module) => [module, ...module.children.allSuites()]);
    const failed =
      count("failed") + suites.filter((suite) => suite.errors().length > 0).length + unhandledErrors.length;
    const skipped = count("skipped") > 0 ? `, ${count("skipped")} skipped` : "";
    process.once("exit", () => console.log(`${count("passed")} passed, ${failed} failed${skipped}`));
  }
}
