#compdef goprefix
# Completion of goprefix for Zsh.
_goprefix() {
	local -a candidates
	candidates=(${(f)"$("$words[1]" __complete "${(@)words[2,CURRENT-1]}" ":$PREFIX" 2>/dev/null)"})
	compadd -a candidates || _files
}
if [[ $funcstack[1] == _goprefix ]]; then
	_goprefix "$@"
else
	compdef _goprefix goprefix
fi
