# Completion of goprefix for Bash.
_goprefix() {
	local before=("${COMP_WORDS[@]:1:COMP_CWORD-1}") word=${COMP_WORDS[COMP_CWORD]} IFS=$'\n'
	# Bash makes three words of --grid=off.
	if [[ $word == = ]]; then
		word=
	elif [[ ${COMP_WORDS[COMP_CWORD-1]} == = ]]; then
		unset "before[${#before[@]}-1]"
	fi
	COMPREPLY=($("$1" __complete "${before[@]}" ":$word" 2>/dev/null))
}
complete -o default -F _goprefix goprefix
