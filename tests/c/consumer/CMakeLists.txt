# A user's project, which .ci/install-c builds against the installed library.
cmake_minimum_required(VERSION 3.16)
project(consumer C CXX)

find_package(hanoi 999 QUIET)
if(hanoi_FOUND)
  message(FATAL_ERROR "hanoi ${hanoi_VERSION} claims to be version 999")
endif()
find_package(hanoi ${WANTED_VERSION} EXACT REQUIRED)

foreach(language c cpp)
  add_executable(${language}-shared solve.${language})
  target_link_libraries(${language}-shared PRIVATE hanoi::hanoi)
  add_executable(${language}-static solve.${language})
  target_link_libraries(${language}-static PRIVATE hanoi::hanoi_static)
endforeach()
