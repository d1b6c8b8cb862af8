# When a pull request changes a schema, regenerates the SDKs on its branch and comments with what
# the change breaks. Copy this file to .github/workflows/.
#
# It expects a provgen.toml at the repository's root, and two repository variables: PROVGEN_GIT,
# the URL of provgen's repository, and PROVGEN_REV, the commit to install.
name: provgen

on:
  pull_request:
    paths: ["schemas/**", provgen.toml]

permissions:
  contents: write
  pull-requests: write

concurrency:
  group: provgen-${{ github.event.pull_request.number }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  # As in provgen.toml.
  SCHEMAS: schemas
  OUT: generated

jobs:
  regenerate:
    runs-on: ubuntu-latest
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
      BRANCH: ${{ github.head_ref }}
      IS_FORK: ${{ github.event.pull_request.head.repo.full_name != github.repository }}
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0

      - id: cache
        uses: actions/cache@v4
        with:
          path: ~/.cargo/bin/provgen
          key: provgen-${{ runner.os }}-${{ vars.PROVGEN_REV }}

      - name: Install provgen
        if: steps.cache.outputs.cache-hit != 'true'
        env:
          PROVGEN_GIT: ${{ vars.PROVGEN_GIT }}
          PROVGEN_REV: ${{ vars.PROVGEN_REV }}
        run: cargo install --locked --git "${PROVGEN_GIT:?}" --rev "${PROVGEN_REV:?}" --bin provgen provgen

      - name: Report
        run: |
          git worktree add --quiet --detach "$RUNNER_TEMP/base" "$(git merge-base "$BASE" HEAD)"
          old=$RUNNER_TEMP/base/$SCHEMAS
          if [ -e "$old" ]; then
            # 1 means a breaking change, which is for the reviewers to judge.
            provgen diff "$old" "$SCHEMAS" --format markdown || [ $? = 1 ]
          else
            echo "These are the repository's first schemas, so nothing breaks."
          fi >"$RUNNER_TEMP/report.md"
          cat "$RUNNER_TEMP/report.md" >>"$GITHUB_STEP_SUMMARY"

      # A fork's token can neither push nor comment. Its report is in the job's summary.
      - name: Check
        if: env.IS_FORK == 'true'
        run: provgen gen --check

      - name: Regenerate
        if: env.IS_FORK != 'true'
        run: |
          provgen gen --prune
          git add --all -- "$OUT"
          if ! git diff --cached --quiet; then
            git -c user.name='github-actions[bot]' \
              -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
              commit --quiet --message 'Regenerate SDKs'
            git push --quiet origin "HEAD:refs/heads/$BRANCH"
          fi

      - name: Comment
        if: env.IS_FORK != 'true'
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: gh pr comment "$NUMBER" --body-file "$RUNNER_TEMP/report.md" --edit-last --create-if-none
