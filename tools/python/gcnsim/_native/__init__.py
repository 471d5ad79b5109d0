"""The compiled module. It lies one folder down, since it finds its assembler at ../bin/gcnsim."""
