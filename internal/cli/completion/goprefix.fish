# Completion of goprefix for fish.
function __goprefix_complete
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    $words[1] __complete $words[2..] ":$word" 2>/dev/null | string match -r '.+'
end
complete -c goprefix -f -n '__goprefix_complete >/dev/null' -a '(__goprefix_complete)'
