"""The Python that the browser runs: which modules, their bytecode, and the runtime."""
