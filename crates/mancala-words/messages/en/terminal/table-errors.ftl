## Errors about endgame tables, and about checkpoints: files from which a long proof goes on.
## Each is a clause, with no capital and no full stop. $path is a file's name.

error-table-too-large = that table is too large for this machine's memory
error-table-no-room = that table needs { $needed_mib } MiB to build, and this machine can spare { $spare_mib }; ask for fewer stones
error-table-stopped = the build was stopped, and nothing was written
# In these two, $cause is one of the clauses below.
error-unusable-file = { $path } cannot be used: { $cause }
error-table-newer = { $path } is from a newer release, and was left alone: { $cause }

## What is wrong with such a file, which is "it".

error-not-a-table = it is not an endgame table
error-table-version = it has format version { $version }, and this program reads only version 1
error-table-header = its header is damaged
# $rules is as it is typed, such as kalah,pits=5.
error-table-foreign = it was built for { $rules }, not for the rules in its name
error-table-length = it is cut off or damaged: it has { $found } bytes, and should have { $expected }
# $stones is a number.
error-table-layer = its values for { $stones } stones are damaged
error-table-unknown-rules = it was built for rules that this program does not know
error-not-a-checkpoint = it is not a checkpoint
error-checkpoint-version = its format is version { $version }, and this release reads version 1
error-checkpoint-damaged = it is damaged, and does not match its checksum
# $board is the rules and a position, in notation.
error-checkpoint-foreign = it is the checkpoint of another board, { $board }
