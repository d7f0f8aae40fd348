/// The functions of a library that `late_library.h` has declared.
package struct LateLibrary<Functions>: @unchecked Sendable {
    package let functions: Functions

    package init(
        _ empty: Functions, opening open: (UnsafeMutablePointer<Functions>?) -> UnsafePointer<CChar>?,
        from package: String
    ) throws {
        var functions = empty
        if let reason = open(&functions) {
            throw CausticError(.failure, "this needs the package \(package): \(String(cString: reason))")
        }
        self.functions = functions
    }
}
