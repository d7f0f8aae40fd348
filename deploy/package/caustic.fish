# The program's help says what there is.
function __caustic_options
    caustic (commandline -opc)[2] --help 2>/dev/null | string replace -rf '^ +(?:-., )?(--[a-z-]+)(?: \S+)?  +' '$1\t'
end

complete -c caustic -f -n __fish_use_subcommand -a "(caustic --help | string replace -rf '^  ([a-z]+)  +' '\$1\t')"
complete -c caustic -n 'not __fish_use_subcommand; and string match -q -- "-*" (commandline -ct)' -a '(__caustic_options)'
complete -c caustic -s e -r -a "(caustic effects | string replace -r '  +' '\t')"
