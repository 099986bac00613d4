#!/usr/bin/env bash
# Builds dist/ for the address given, from the fork's own words, title and options if it has any.
set -euo pipefail

python -m tools.fork "$1"

# The schedule holds the site's id and its past days, so it must be safe before the site goes out.
# The options change too when the build has used up their line --today.
git ls-files -z --modified --others -- words.schedule.json ':(icase,glob)options*' |
  xargs -0 --no-run-if-empty git add --
if ! git diff --cached --quiet; then
  git -c user.name="github-actions[bot]" -c user.email="github-actions[bot]@users.noreply.github.com" \
    commit --quiet --message "Update the daily schedule"
  git push --quiet
fi
