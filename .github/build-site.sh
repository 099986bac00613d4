#!/usr/bin/env bash
# Builds dist/ for the address given, from title.txt, words.txt and guesses.txt if they exist.
set -euo pipefail

options=(--url "$1")
if [ -f title.txt ]; then options+=("--title=$(cat title.txt)"); fi
if [ -f words.txt ]; then options+=(--answers words.txt); fi
if [ -f guesses.txt ]; then options+=(--guesses guesses.txt); fi
python build.py "${options[@]}"

# The schedule holds the site's id and its past days, so it must be safe before the site goes out.
if [ -n "$(git status --porcelain words.schedule.json)" ]; then
  git add words.schedule.json
  git -c user.name="github-actions[bot]" -c user.email="github-actions[bot]@users.noreply.github.com" \
    commit --quiet --message "Update the daily schedule"
  git push --quiet
fi
