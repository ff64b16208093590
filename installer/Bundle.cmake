# For scripts that are given PATCHELF, STRIP, COMPILER, BUILD, and Qt's folders PLUGINS and TRANSLATIONS.
cmake_minimum_required(VERSION 3.25)

# Copies the notice of each Debian package that a file came from, and says where its source is.
function(gather_licences folder)
    file(MAKE_DIRECTORY ${folder})
    file(COPY_FILE ${BUILD}/installer/copyright ${folder}/brickloop.txt)
    find_program(dpkg_query dpkg-query)
    if(NOT dpkg_query)
        message(WARNING "This is not Debian: add the licences of the bundled libraries to ${folder} yourself.")
        return()
    endif()

    # A package may list a file under /lib or /usr/lib, which are one folder, so each is tried.
    list(TRANSFORM ARGN REPLACE "^/usr/lib/" "/lib/" OUTPUT_VARIABLE aliases)
    execute_process(COMMAND ${dpkg_query} --search ${ARGN} ${aliases} OUTPUT_VARIABLE owners ERROR_QUIET)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME name)
        string(FIND "${owners}" "/${name}\n" place)
        if(place EQUAL -1)
            message(WARNING "No package owns ${file}: add its licence to ${folder} yourself.")
        endif()
    endforeach()
    string(REGEX REPLACE ":[^\n]*\n" ";" packages "${owners}")
    # These are compiled in.
    list(APPEND packages nlohmann-json3-dev libexpected-dev libboost1.81-dev)
    list(FILTER packages INCLUDE REGEX ".")
    list(REMOVE_DUPLICATES packages)
    foreach(package IN LISTS packages)
        file(COPY_FILE /usr/share/doc/${package}/copyright ${folder}/${package}.txt)
    endforeach()
    file(COPY /usr/share/common-licenses DESTINATION ${folder})
    file(GLOB links ${folder}/common-licenses/*)
    foreach(link IN LISTS links)
        if(IS_SYMLINK ${link})
            file(REMOVE ${link})
        endif()
    endforeach()
    execute_process(COMMAND ${dpkg_query} --show "--showformat=\${Package} \${source:Package} \${source:Version}\n"
                    ${packages} OUTPUT_VARIABLE sources COMMAND_ERROR_IS_FATAL ANY)
    # Debian's mirrors drop a version once it is replaced. Its snapshot archive keeps them all.
    string(REPLACE ":" "%3A" sources "${sources}")
    string(REGEX REPLACE "([^ \n]+) ([^ \n]+) ([^ \n]+)" "\\1: https://snapshot.debian.org/package/\\2/\\3/" sources
           "${sources}")
    file(WRITE ${folder}/README.txt
         "The files in lib/, plugins/ and translations/ come from the Debian packages below, with no change but to the\n"
         "path on which they look for each other.\n"
         "Only libexpat is linked anew, from Debian's static build of it, so that it runs\n"
         "with an older C library. You may replace them. Each package's notice is in this folder, and the licences\n"
         "that those refer to are in common-licenses/. Each address has the source of the exact version that is here.\n\n"
         "${sources}")
endfunction()

# Debian 12's libexpat takes arc4random_buf from glibc 2.36, which Ubuntu 22.04 lacks. The same code is linked again
# here against libbsd's, which X11 brings into every bundle.
function(relink_expat original copy)
    cmake_path(REPLACE_FILENAME original libexpat.a OUTPUT_VARIABLE archive)
    cmake_path(GET copy FILENAME name)
    file(STRINGS ${original} needs REGEX "^GLIBC_2\\.36$")
    if(needs)
        execute_process(COMMAND ${COMPILER} -shared -s -o ${copy} -Wl,-soname,${name},--as-needed,-z,relro,-z,now
                        -Wl,--whole-archive ${archive} -Wl,--no-whole-archive -l:libbsd.so.0 COMMAND_ERROR_IS_FATAL ANY)
    endif()
endfunction()

# Puts the PROGRAMS into bin/ of the folder, with all that they need except the C and C++ libraries and a display.
# Printers need the system's libcups too, because Debian 12's does not run on Ubuntu 22.04.
function(bundle folder)
    cmake_parse_arguments(arg "" "" "PROGRAMS;PLUGINS" ${ARGN})
    set(plugins platforms/libqxcb platforms/libqoffscreen imageformats/libqjpeg imageformats/libqgif
        imageformats/libqwebp platforminputcontexts/libcomposeplatforminputcontextplugin
        platforminputcontexts/libibusplatforminputcontextplugin ${arg_PLUGINS})
    list(TRANSFORM plugins REPLACE ".+" "${PLUGINS}/\\0.so")
    list(TRANSFORM arg_PROGRAMS PREPEND ${BUILD}/bin/ OUTPUT_VARIABLE programs)
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} RESOLVED_DEPENDENCIES_VAR libraries
         PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+|cups)\\.so")

    file(MAKE_DIRECTORY ${folder}/bin ${folder}/lib)
    foreach(program IN LISTS arg_PROGRAMS)
        execute_process(COMMAND ${STRIP} -o ${folder}/bin/${program} ${BUILD}/bin/${program} COMMAND_ERROR_IS_FATAL ANY)
        # An RPATH, unlike a RUNPATH, also serves the libraries and plug-ins that the program loads.
        execute_process(COMMAND ${PATCHELF} --force-rpath --set-rpath $ORIGIN/../lib ${folder}/bin/${program}
                        COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
    file(WRITE ${folder}/bin/qt.conf "[Paths]\nPrefix=..\nPlugins=plugins\nTranslations=translations\n")

    # The words of Qt's own dialogs, in the languages that ours are in.
    file(GLOB originals ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../resources/translations/*.po)
    list(TRANSFORM originals REPLACE ".*/(.*)\\.po$" "${TRANSLATIONS}/qtbase_\\1.qm")
    file(COPY ${originals} DESTINATION ${folder}/translations)

    foreach(file IN LISTS libraries plugins)
        cmake_path(GET file FILENAME name)
        set(copy ${folder}/lib/${name})
        if(file IN_LIST plugins)
            string(REPLACE ${PLUGINS} ${folder}/plugins copy ${file})
            cmake_path(GET copy PARENT_PATH kind)
            file(MAKE_DIRECTORY ${kind})
        endif()
        file(REAL_PATH ${file} original)
        list(APPEND originals ${original})
        file(COPY_FILE ${original} ${copy})
        if(name MATCHES "^libexpat")
            relink_expat(${original} ${copy})
        endif()
        # A search path of the library's own, as libpulse has, would switch off the program's.
        execute_process(COMMAND ${PATCHELF} --print-rpath ${copy} OUTPUT_VARIABLE own OUTPUT_STRIP_TRAILING_WHITESPACE)
        if(own)
            execute_process(COMMAND ${PATCHELF} --remove-rpath ${copy} COMMAND_ERROR_IS_FATAL ANY)
        endif()
    endforeach()
    gather_licences(${folder}/licences ${originals})
endfunction()
