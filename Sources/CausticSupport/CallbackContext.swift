extension UnsafeMutableRawPointer {
    /// What was handed to C as a callback's context.
    package func object<Object: AnyObject>() -> Object { Unmanaged<Object>.fromOpaque(self).takeUnretainedValue() }
}
