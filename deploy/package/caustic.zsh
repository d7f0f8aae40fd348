#compdef caustic
# The program's help says what there is.
if (( CURRENT == 2 )); then
    compadd -- $(caustic --help | sed -n '/^Usage/,/^Examples/ s/^  \([a-z]*\) .*/\1/p')
elif [[ $words[CURRENT-1] == (-e|--effect|effects) ]]; then
    compadd -- $(caustic effects | cut -d ' ' -f 1) || _files
elif [[ $PREFIX == -* ]]; then
    compadd -- $(caustic $words[2] --help 2>/dev/null | sed -nE 's/^ +(-., )?(--[a-z-]+).*/\2/p')
else
    _files
fi
