// Each script works out the situation that `Offer.when` describes, and looks it up.

export interface Offer {
  /**
   * The situation: the operands so far, as in `solve sokoban`; or `solve -` where a flag is being
   * typed; or `solve --lang` after a flag that takes a value. No command yet is an empty word.
   */
  readonly when: string;
  readonly choices: readonly Candidate[];
  readonly files: boolean;
}

export interface Candidate {
  readonly word: string;
  readonly summary?: string;
}

export const SCRIPTS = new Map([["bash", bash], ["zsh", zsh], ["fish", fish]]);

function bash(offers: readonly Offer[]): string {
  const cases = casesOf(offers, ({ choices, files }) => {
    const words = choices.map(({ word }) => word).join(" ");
    return `choices='${words}' files=${files}`;
  });
  return `_kirako_offer() {
  case $1 in
${cases.map(([patterns, body]) => `    ${patterns.join("|")}) ${body} ;;`).join("\n")}
    *) choices= files=false; return 1 ;;
  esac
}

_kirako() {
  local current=$2 typed=() due= word choices files
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    # Bash makes three words of --lang=hu.
    if [[ $word == = ]]; then continue
    elif [[ $due ]]; then due=
    elif [[ $word != -?* ]]; then typed+=("$word")
    elif _kirako_offer "\${typed[0]-} $word"; then due=$word
    fi
  done
  [[ $current == = ]] && current=
  if [[ $due ]]; then _kirako_offer "\${typed[0]-} $due"
  elif [[ $current == -* ]]; then _kirako_offer "\${typed[0]-} -"
  else _kirako_offer "\${typed[*]-}"
  fi
  COMPREPLY=($(compgen -W "$choices" -- "$current"))
  if $files; then
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
  fi
}

complete -F _kirako kirako
`;
}

function zsh(offers: readonly Offer[]): string {
  const quoted = (choice: Candidate): string =>
    `'${described(choice, ":").replaceAll("\\", "\\\\").replaceAll("'", "'\\''")}'`;
  const cases = casesOf(
    offers,
    ({ choices, files }) => `choices=(${choices.map(quoted).join(" ")}) files=${files}`,
  );
  return `#compdef kirako

_kirako_offer() {
  case $1 in
${cases.map(([patterns, body]) => `    ${patterns.join("|")}) ${body} ;;`).join("\n")}
    *) choices=() files=false; return 1 ;;
  esac
}

_kirako() {
  local -a typed choices
  local due word files found=1
  for word in "\${(@)words[2,CURRENT-1]}"; do
    if [[ -n $due ]]; then due=
    elif [[ $word != -?* ]]; then typed+=("$word")
    elif _kirako_offer "$typed[1] $word"; then due=$word
    fi
  done
  compset -P 1 '--*=' && due=\${IPREFIX%=}
  if [[ -n $due ]]; then _kirako_offer "$typed[1] $due"
  elif [[ $PREFIX == -* ]]; then _kirako_offer "$typed[1] -"
  else _kirako_offer "$typed"
  fi
  _describe kirako choices && found=0
  $files && _files && found=0
  return found
}

# Loaded from $fpath, this file is the completion function; sourced, it has to register one.
if [[ $funcstack[1] == _kirako ]]; then _kirako; else compdef _kirako kirako; fi
`;
}

function fish(offers: readonly Offer[]): string {
  const quoted = (choice: Candidate): string =>
    `'${described(choice, "\t").replace(/['\\]/g, "\\$&")}'`;
  const cases = casesOf(offers, ({ choices, files }) =>
    [
      ...choices.length ? [`printf '%s\\n' $before${choices.map(quoted).join(" $before")}`] : [],
      // A command that fish knows nothing about gets its usual completion of files.
      ...files ? [`printf '%s\\n' $before(complete -C "__kirako_file $current")`] : [],
      "return 0",
    ].join("; "));
  return `function __kirako_offer -a situation before current
  switch $situation
${cases.map(([patterns, body]) => `    case ${patterns.join(" ")}\n      ${body}`).join("\n")}
  end
  return 1
end

function __kirako
  set -l typed
  set -l due
  for word in (commandline -opc)[2..]
    if set -q due[1]
      set due
    else if not string match -qr -- '^-.' $word
      set -a typed $word
    else if __kirako_offer "$typed[1] $word" '' '' >/dev/null
      set due $word
    end
  end
  set -l current (commandline -ct)
  if set -l parts (string match -r -- '^(--[^=]+)=(.*)' "$current")
    __kirako_offer "$typed[1] $parts[2]" "$parts[2]=" "$parts[3]"
  else if set -q due[1]
    __kirako_offer "$typed[1] $due" '' "$current"
  else if string match -q -- '-*' "$current"
    __kirako_offer "$typed[1] -" '' "$current"
  else
    __kirako_offer "$typed" '' "$current"
  end
end

complete -c kirako -f -a '(__kirako)'
`;
}

/** Situations that lead to the same code share one branch of the case statement. */
function casesOf(offers: readonly Offer[], bodyOf: (offer: Offer) => string): [string[], string][] {
  const patterns = new Map<string, string[]>();
  for (const offer of offers) {
    const body = bodyOf(offer);
    patterns.set(body, [...patterns.get(body) ?? [], `'${offer.when}'`]);
  }
  return [...patterns].map(([body, situations]) => [situations, body]);
}

function described({ word, summary }: Candidate, separator: string): string {
  return summary ? `${word}${separator}${summary.replaceAll("\n", " ")}` : word;
}
