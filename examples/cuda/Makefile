sum: sum.cu
	$(CUDACXX) $(foreach arch,$(subst ;, ,$(CUDAARCHS)),-gencode=arch=compute_$(arch),code=sm_$(arch)) -o $@ $<
