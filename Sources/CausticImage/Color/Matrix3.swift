struct Matrix3: Sendable {
    let columns: [SIMD3<Double>]

    var transposed: Matrix3 {
        Matrix3(columns: (0..<3).map { SIMD3(columns[0][$0], columns[1][$0], columns[2][$0]) })
    }

    /// Its numbers are not finite if there is none.
    var inverse: Matrix3 {
        let rows = (0..<3).map { Self.cross(columns[($0 + 1) % 3], columns[($0 + 2) % 3]) }
        let determinant = (rows[0] * columns[0]).sum()
        return Matrix3(columns: rows.map { $0 / determinant }).transposed
    }

    static func * (matrix: Matrix3, vector: SIMD3<Double>) -> SIMD3<Double> {
        (0..<3).reduce(.zero) { $0 + matrix.columns[$1] * vector[$1] }
    }

    static func * (left: Matrix3, right: Matrix3) -> Matrix3 { Matrix3(columns: right.columns.map { left * $0 }) }

    private static func cross(_ a: SIMD3<Double>, _ b: SIMD3<Double>) -> SIMD3<Double> {
        SIMD3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
    }
}

extension Matrix3 {
    init(diagonal: SIMD3<Double>) {
        self.init(columns: [[diagonal.x, 0, 0], [0, diagonal.y, 0], [0, 0, diagonal.z]])
    }
}
