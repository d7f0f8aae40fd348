/// The functions of a library that `late_library.h` has declared.
struct LateLibrary<Functions>: @unchecked Sendable {
    let functions: Functions

    init(
        _ empty: Functions, opening open: (UnsafeMutablePointer<Functions>?) -> UnsafePointer<CChar>?,
        from package: String
    ) throws {
        var functions = empty
        if let reason = open(&functions) {
            throw CausticError(.failure, "the service needs the package \(package): \(String(cString: reason))")
        }
        self.functions = functions
    }
}
