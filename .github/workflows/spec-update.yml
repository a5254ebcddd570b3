# Opens a pull request when Khronos tags a release that is newer than the current one.
name: Follow the specification

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

concurrency: spec-update

defaults:
  run:
    shell: bash

jobs:
  update:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      # Otherwise the token stays in git's configuration, where any build script can read it.
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Find the newest release
        id: release
        env:
          SPEC: https://github.com/KhronosGroup/OpenCL-Docs
          GH_TOKEN: ${{ github.token }}
        run: |
          git ls-remote --tags "$SPEC" > "$RUNNER_TEMP/tags"
          current=$(sed -n 's/^current = "\(.*\)"$/\1/p' registry/pins.toml)
          # Only plain version numbers pass, so a tag is safe to use below.
          tag=$({ echo "$current"; grep -oP 'refs/tags/\Kv\d+\.\d+\.\d+$' "$RUNNER_TEMP/tags"; } | sort -V | tail -n 1)
          if [ "$tag" = "$current" ]; then
            echo "$current is the newest release."
          elif gh api --silent "repos/$GITHUB_REPOSITORY/git/ref/heads/spec/$tag" 2> /dev/null; then
            echo "The branch spec/$tag is already there."
          else
            # An annotated tag has a second line, which names the commit.
            commit=$(awk -v ref="refs/tags/$tag" '$2 == ref || $2 == ref "^{}" { commit = $1 } END { print commit }' "$RUNNER_TEMP/tags")
            printf 'tag=%s\ncommit=%s\n' "$tag" "$commit" >> "$GITHUB_OUTPUT"
          fi

      - name: Update
        if: steps.release.outputs.tag
        env:
          TAG: ${{ steps.release.outputs.tag }}
          COMMIT: ${{ steps.release.outputs.commit }}
        run: cargo xtask update "$TAG" --commit "$COMMIT" --format markdown > "$RUNNER_TEMP/report.md"

      - name: Open a pull request
        if: steps.release.outputs.tag
        env:
          TAG: ${{ steps.release.outputs.tag }}
          GH_TOKEN: ${{ github.token }}
        run: |
          report="$RUNNER_TEMP/report.md"
          cat "$report" >> "$GITHUB_STEP_SUMMARY"
          # A pull request's body holds 65,536 characters.
          if [ "$(wc -c < "$report")" -gt 60000 ]; then
            truncate --size 60000 "$report"
            sed -i '$d' "$report"
            printf '\nThe rest is in the summary of the workflow run.\n' >> "$report"
          fi
          git switch --create "spec/$TAG"
          git add registry generated
          git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message "Update to OpenCL $TAG"
          gh auth setup-git
          git push origin "spec/$TAG"
          gh pr create --head "spec/$TAG" --title "Update to OpenCL $TAG" --body-file "$report"
