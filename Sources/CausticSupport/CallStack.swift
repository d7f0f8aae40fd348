import CLinux

/// Lets deep recursion on the current thread end in an error instead of a crash.
package struct CallStack {
    /// Room for whatever runs between two checks, such as a user's `body` or a C library.
    private static let reserve: UInt = 192 << 10

    private let floor: UInt

    /// `share` is the part of the stack that it keeps free, for work that recurses deeply between two checks.
    package init(keepingFree share: Double = 0) {
        let stack = current_stack()
        floor = stack.lowest + max(Self.reserve, UInt(Double(stack.size) * share))
    }

    package var hasRoom: Bool { current_frame() > floor }

    package static var overflow: CausticError {
        CausticError(.limit, "the views are nested past the limit of this thread's stack")
    }
}
