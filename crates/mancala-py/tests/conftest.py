import os
import tempfile

# Before the package is imported, so that no test reads or writes the user's own tables.
HOME = tempfile.TemporaryDirectory()
os.environ["MANCALA_HOME"] = HOME.name
