# The step of action.yml that runs the gate. Its exit code is that of `check`.
set -u
flags=(--format markdown --lockfile "${LOCKFILE:-$(dirname -- "$CONFIG")/mcp-rollcall.lock.json}")
case "$SKIP_MISSING" in
  true) flags+=(--skip-missing) ;;
  false) ;;
  *) echo "::error::skip-missing must be true or false." && exit 2 ;;
esac

# The report holds text from servers, so it stays out of the log, where a line could act as a command.
node "$GITHUB_ACTION_PATH/packages/cli/dist/bin.cjs" check "$CONFIG" "${flags[@]}" >>"$GITHUB_STEP_SUMMARY"
status=$?
((status != 1)) || echo "::error::The MCP servers failed the check. The job's summary has the report."
exit "$status"
