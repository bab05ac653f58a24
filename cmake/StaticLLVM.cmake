# Relocating the shared LLVM costs every process 20 million instructions. This links `program` with
# LLVM's archives instead, if they are installed and a trial link with them works.
function(link_llvm_statically program)
    execute_process(COMMAND ${LLVM_CONFIG} --link-static --libs all-targets dtlto lto option passes
                    OUTPUT_VARIABLE archives ERROR_QUIET)
    execute_process(COMMAND ${LLVM_CONFIG} --bindir OUTPUT_VARIABLE bindir
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    separate_arguments(archives UNIX_COMMAND "${archives}")
    # Debian packages Polly apart. Only link-time optimisation calls it, which ksynth never runs.
    list(FILTER archives EXCLUDE REGEX Polly)
    # LLD takes a few seconds over this link. Valgrind cannot read the archives' debug information.
    set(options -B${bindir} -fuse-ld=lld -L${llvm_libdir}
                LINKER:--defsym=_Z18getPollyPluginInfov=0,--gc-sections,--as-needed,--strip-debug)

    include(CheckCXXSourceCompiles)
    set(CMAKE_REQUIRED_INCLUDES ${llvm_includedir})
    set(CMAKE_REQUIRED_LINK_OPTIONS ${options})
    set(CMAKE_REQUIRED_LIBRARIES ${LLD_ELF_LIBRARY} ${LLD_COMMON_LIBRARY} ${archives}
                                 ${ZLIB_LIBRARY} ${ZSTD_LIBRARY})
    check_cxx_source_compiles([[
        #include <lld/Common/Driver.h>
        LLD_HAS_DRIVER(elf)
        int main() { return lld::elf::link({}, llvm::outs(), llvm::errs(), false, false); }
    ]] LLVM_ARCHIVES_LINK)
    if(LLVM_ARCHIVES_LINK)
        add_library(ksynth_static_llvm INTERFACE)
        target_link_libraries(ksynth_static_llvm INTERFACE ${archives})
        target_link_options(${program} PRIVATE ${options} -no-pie)
        set_target_properties(${program} PROPERTIES KSYNTH_STATIC_LLVM ON)
    endif()
endfunction()
