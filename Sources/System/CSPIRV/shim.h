#include <stdbool.h>

// The header's one function is a C99 `inline`, for which no library holds a definition.
#define SPV_ENABLE_UTILITY_CODE
#define inline static inline
#include <spirv/unified1/spirv.h>
#undef inline

#include <spirv/unified1/GLSL.std.450.h>
