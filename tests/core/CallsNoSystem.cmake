# Fails if one of ARCHIVES calls for a thread, a process, a file, a clock or the system's chance.
set(cFunctions
    pthread_create thrd_create fork vfork clone "posix_spawnp?" "exec[lv]p?e?" system popen dlopen
    "(__)?open(at)?(64)?(_2)?" "f(re)?open(64)?" "opendir" "[lf]?stat(64)?" mkdir unlink getenv
    time clock clock_gettime gettimeofday "u?sleep" nanosleep rand getrandom getentropy)
list(JOIN cFunctions "|" cFunctions)
set(cppNames "j?thread|filesystem|__future_base|random_device|basic_[io]?fstream|basic_filebuf")

foreach(archive IN LISTS ARCHIVES)
    execute_process(COMMAND ${NM} --demangle --undefined-only ${archive}
                    OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
    string(APPEND all "${symbols}")
    string(REGEX MATCHALL " U (${cFunctions})\n" cCalls "${symbols}")
    string(REGEX MATCHALL " U [^\n]*(std::(__[a-z0-9]+::)*(${cppNames})[:<]|_clock::now)[^\n]*\n"
           cppCalls "${symbols}")
    if(cCalls OR cppCalls)
        message(SEND_ERROR "${archive} calls\n" ${cCalls} ${cppCalls})
    endif()
endforeach()
if(NOT all MATCHES " U operator new")
    message(FATAL_ERROR "${NM} listed none of the calls that the core does make.")
endif()
