cmake_minimum_required(VERSION 3.25)
project(OwnLoop LANGUAGES CXX)

find_package(Brickloop 0.1 REQUIRED)
add_executable(own-loop main.cpp)
target_link_libraries(own-loop PRIVATE Brickloop::gamecore)
