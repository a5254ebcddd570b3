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
      - uses: actions/checkout@v4

      - name: Find the newest release
        id: release
        env:
          SPEC: https://github.com/KhronosGroup/OpenCL-Docs
        run: |
          git ls-remote --tags "$SPEC" > "$RUNNER_TEMP/tags"
          current=$(sed -n 's/^current = "\(.*\)"$/\1/p' registry/pins.toml)
          # Only plain version numbers pass, so a tag is safe to use below.
          tag=$({ echo "$current"; grep -oP 'refs/tags/\Kv\d+\.\d+\.\d+$' "$RUNNER_TEMP/tags"; } | sort -V | tail -n 1)
          if [ "$tag" = "$current" ]; then
            echo "$current is the newest release."
          elif [ -n "$(git ls-remote --heads origin "spec/$tag")" ]; then
            echo "The branch spec/$tag is already there."
          else
            # An annotated tag has a second line, which names the commit.
            commit=$(awk -v ref="refs/tags/$tag" '$2 == ref || $2 == ref "^{}" { commit = $1 } END { print commit }' "$RUNNER_TEMP/tags")
            printf 'tag=%s\ncommit=%s\n' "$tag" "$commit" >> "$GITHUB_OUTPUT"
          fi

      - name: Update, and open a pull request
        if: steps.release.outputs.tag
        env:
          TAG: ${{ steps.release.outputs.tag }}
          COMMIT: ${{ steps.release.outputs.commit }}
          GH_TOKEN: ${{ github.token }}
        run: |
          report="$RUNNER_TEMP/report.md"
          env -u GH_TOKEN cargo xtask update "$TAG" --commit "$COMMIT" --format markdown > "$report"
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
          git push origin "spec/$TAG"
          gh pr create --head "spec/$TAG" --title "Update to OpenCL $TAG" --body-file "$report"
