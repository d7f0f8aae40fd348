// The part of LLVM's C API that Caustic calls. It is the same from version 14 on, so one build opens whichever is
// installed, and needs no headers.
#include <stddef.h>
#include <stdint.h>

#include "../late_library.h"

typedef struct LLVMOpaqueContext *LLVMContextRef;
typedef struct LLVMOpaqueError *LLVMErrorRef;
typedef struct LLVMOpaqueMemoryBuffer *LLVMMemoryBufferRef;
typedef struct LLVMOpaqueModule *LLVMModuleRef;
typedef struct LLVMOpaqueTargetMachine *LLVMTargetMachineRef;
typedef struct LLVMOrcOpaqueJITDylib *LLVMOrcJITDylibRef;
typedef struct LLVMOrcOpaqueLLJIT *LLVMOrcLLJITRef;
typedef struct LLVMOrcOpaqueLLJITBuilder *LLVMOrcLLJITBuilderRef;
typedef struct LLVMTarget *LLVMTargetRef;

static const int LLVMCodeGenLevelDefault = 2, LLVMRelocPIC = 2, LLVMCodeModelSmall = 3, LLVMObjectFile = 1;
static const int LLVMReturnStatusAction = 2;

void LLVMDisposeMessage(char *message);
LLVMContextRef LLVMContextCreate(void);
void LLVMContextDispose(LLVMContextRef context);
LLVMMemoryBufferRef LLVMCreateMemoryBufferWithMemoryRangeCopy(const void *start, size_t count, const char *name);
const void *LLVMGetBufferStart(LLVMMemoryBufferRef buffer);
size_t LLVMGetBufferSize(LLVMMemoryBufferRef buffer);
void LLVMDisposeMemoryBuffer(LLVMMemoryBufferRef buffer);
int LLVMParseIRInContext(LLVMContextRef context, LLVMMemoryBufferRef text, LLVMModuleRef *module, char **message);
int LLVMVerifyModule(LLVMModuleRef module, int action, char **message);

int LLVMGetTargetFromTriple(const char *triple, LLVMTargetRef *target, char **message);
LLVMTargetMachineRef LLVMCreateTargetMachine(LLVMTargetRef target, const char *triple, const char *processor,
                                             const char *features, int level, int relocation, int model);
void LLVMDisposeTargetMachine(LLVMTargetMachineRef machine);
int LLVMTargetMachineEmitToMemoryBuffer(LLVMTargetMachineRef machine, LLVMModuleRef module, int kind, char **message,
                                        LLVMMemoryBufferRef *object);

char *LLVMGetErrorMessage(LLVMErrorRef error);
void LLVMDisposeErrorMessage(char *message);
LLVMErrorRef LLVMOrcCreateLLJIT(LLVMOrcLLJITRef *jit, LLVMOrcLLJITBuilderRef builder);
LLVMErrorRef LLVMOrcDisposeLLJIT(LLVMOrcLLJITRef jit);
LLVMOrcJITDylibRef LLVMOrcLLJITGetMainJITDylib(LLVMOrcLLJITRef jit);
LLVMErrorRef LLVMOrcLLJITAddObjectFile(LLVMOrcLLJITRef jit, LLVMOrcJITDylibRef library, LLVMMemoryBufferRef object);
LLVMErrorRef LLVMOrcLLJITLookup(LLVMOrcLLJITRef jit, uint64_t *address, const char *name);

#define LLVM_FUNCTIONS(X)                                                                                             \
    X(LLVMDisposeMessage) X(LLVMContextCreate) X(LLVMContextDispose) X(LLVMCreateMemoryBufferWithMemoryRangeCopy)     \
    X(LLVMGetBufferStart) X(LLVMGetBufferSize) X(LLVMDisposeMemoryBuffer) X(LLVMParseIRInContext) X(LLVMVerifyModule) \
    X(LLVMGetTargetFromTriple) X(LLVMCreateTargetMachine) X(LLVMDisposeTargetMachine)                                 \
    X(LLVMTargetMachineEmitToMemoryBuffer) X(LLVMGetErrorMessage) X(LLVMDisposeErrorMessage) X(LLVMOrcCreateLLJIT)    \
    X(LLVMOrcDisposeLLJIT) X(LLVMOrcLLJITGetMainJITDylib) X(LLVMOrcLLJITAddObjectFile) X(LLVMOrcLLJITLookup)

struct LibLLVM {
    LLVM_FUNCTIONS(LATE_FIELD)
};

#ifdef __x86_64__
#define LLVM_TARGET "LLVMInitializeX86"
#else
#define LLVM_TARGET "LLVMInitializeAArch64"
#endif

// Opens the library, and sets it up for this kind of processor. It returns null, or why it failed.
static inline const char *open_LibLLVM(struct LibLLVM *library, const char *file) {
    void *handle = dlopen(file, RTLD_LAZY);
    if (!handle) return dlerror();
    LLVM_FUNCTIONS(LATE_LOOKUP)
    const char *parts[] = {LLVM_TARGET "TargetInfo", LLVM_TARGET "Target", LLVM_TARGET "TargetMC", LLVM_TARGET "AsmPrinter"};
    for (int part = 0; part < 4; part++) {
        void (*initialize)(void) = (void (*)(void))dlsym(handle, parts[part]);
        if (!initialize) return dlerror();
        initialize();
    }
    return 0;
}
