# shellcheck shell=bash
# Completion for bash, and for zsh after bashcompinit. Commands, options and ids come from the
# program's own help and lists, so a new one needs no change here.
_hairpin() {
  local program=$1 typed=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
  local command=${COMP_WORDS[1]} words=
  [[ $command != -* ]] || command=
  if [[ $typed == -* ]]; then
    words=$("$program" ${command:+"$command"} --help 2>/dev/null | grep -oE -- '--[a-z-]+')
  elif ((COMP_CWORD == 1)); then
    words=$("$program" --help | sed -nE '/^Subcommands/,$ s/^  ([a-z]+) .*/\1/p')
  elif [[ $before == --car ]]; then
    words=$("$program" list cars | cut -d' ' -f1)
  elif [[ $before == --* ]]; then
    # An option's help, which may be wrapped onto a second line, ends with its choices.
    words=$("$program" ${command:+"$command"} --help 2>/dev/null | sed -zE 's/\n {8,}/ /g' |
      sed -nE "s/^ *$before NAME.*: ([a-z])/\1/p" | tr -d ,)
  elif [[ $before == list ]]; then
    words="stages cars"
  elif [[ $before =~ ^(play|drive|shot|info|bench|host|board|export|preview)$ ]]; then
    words=$("$program" list stages | cut -d' ' -f1)
  fi
  # The names of a user's own files must not be expanded, as compgen would.
  local word
  COMPREPLY=()
  while read -r word; do
    [[ -z $word || $word != "$typed"* ]] || COMPREPLY+=("$word")
  done <<<"${words// /$'\n'}"
}
complete -o default -F _hairpin hairpin
