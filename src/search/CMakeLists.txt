add_module(search USES trace PRIVATE embedded_kit)

# g++ otherwise calls the deque's push for every square, which costs a search a tenth of its time.
target_compile_options(search PRIVATE $<$<CXX_COMPILER_ID:GNU>:-finline-limit=1000>)
