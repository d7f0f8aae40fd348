import CausticSupport

/// Arithmetic on whole numbers from the data, worked out both ways: `1 / 2` is 0 as an `Int` and 0.5 as a `Double`.
struct OpenNumber {
    /// Nil if only the other way has an answer.
    private let whole: Int?
    let real: Double

    init(_ integer: Int) {
        whole = integer
        real = Double(integer)
    }

    init(_ left: OpenNumber, _ operation: Arithmetic, _ right: OpenNumber) throws {
        let whole = Result { try operation.apply(left.integer(), right.integer()) }
        real = try operation.apply(reals: left.real, right.real) ?? Double(whole.get())
        self.whole = real.isFinite ? try? whole.get() : try whole.get()
    }

    func integer() throws -> Int {
        guard let whole else { throw abs(real) >= 0x1p62 ? CausticError.overflow : .divisionByZero }
        return whole
    }
}
