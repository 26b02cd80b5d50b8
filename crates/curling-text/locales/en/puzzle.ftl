## Links.

puzzle-link-damaged = the link is damaged: part of it is missing or has been changed, so copy all of it again
puzzle-link-version = the link is damaged, or was made by a newer version of curling
puzzle-link-too-large = a link holds at most { $boards } boards with { $squares } squares in all, in at most { $length } characters
puzzle-link-inconsistent = the game cannot be put in a link: its board is not in the pack, or its throws cannot be played
