name: mcp-rollcall
description: Check MCP servers against their lockfile, and write the report to the job's summary.

inputs:
  config:
    description: The config file.
    default: .mcp.json
  lockfile:
    description: The lockfile, which must exist. By default, the one beside the config.
  skip-missing:
    description: With true, a locked server whose variable or login is lacking is reported as not checked.
    default: "false"

runs:
  using: composite
  steps:
    - name: Build mcp-rollcall
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm run --silent setup
    - name: Check the servers
      shell: bash
      # As variables, the inputs stay text whatever they hold.
      env:
        CONFIG: ${{ inputs.config }}
        LOCKFILE: ${{ inputs.lockfile }}
        SKIP_MISSING: ${{ inputs.skip-missing }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
