cmake_minimum_required(VERSION 3.20) # the first to read CUDAARCHS, which names the stack's GPUs
project(sum CXX CUDA)
find_package(CUDAToolkit REQUIRED)
add_executable(sum sum.cu)
set_target_properties(sum PROPERTIES CUDA_RUNTIME_LIBRARY None)
target_link_libraries(sum CUDA::cudart)
