import Caustic
import Testing

struct ColorTableTests {
    private func graded(by table: String, on backend: TestBackend = .cpu) throws -> Bitmap {
        let folder = try TemporaryFolder()
        defer { extendLifetime(folder) }
        try folder.write(table.utf8, to: "film.cube")
        return try backend.render(
            Shader(named: "lut", arguments: ["table": folder["film.cube"]]), on: .noise(isOpaque: true))
    }

    private func distance(_ result: Bitmap, from formula: (SIMD4<Double>) -> SIMD4<Double>) throws -> Double {
        let picture = try Bitmap.noise(isOpaque: true)
        return result.distance { formula(picture[$0, $1]) }
    }

    /// Interpolation is exact for a linear function.
    @Test(arguments: TestBackend.allCases, [2, 5, 17])
    func redRunsFastestThroughACube(backend: TestBackend, side: Int) throws {
        let rows = (0..<side * side * side).map { index in
            let colour = SIMD3<Double>(SIMD3(index % side, index / side % side, index / side / side)) / Double(side - 1)
            return "\(colour.z) \((colour.x + colour.y) / 2) \(1 - colour.x)"
        }
        let result = try graded(by: "LUT_3D_SIZE \(side)\n" + rows.joined(separator: "\n"), on: backend)
        #expect(try distance(result) { [$0.z, ($0.x + $0.y) / 2, 1 - $0.x, 1] } <= 1)
    }

    @Test func curvesWithADomainAsWindowsSavesThem() throws {
        let table =
            "\u{feff}# Made by hand\r\nTITLE \"1 2 3\"\r\nlut_1d_size 2\r\nDOMAIN_MAX 2 2 4\r\n\r\n0 0 1\r\n1\t.5 0e0\r\n"
        #expect(try distance(graded(by: table)) { [$0.x / 2, $0.y / 4, 1 - $0.z / 4, 1] } <= 1)
    }

    @Test func entriesAreClampedOnlyAfterInterpolation() throws {
        let result = try graded(by: "LUT_1D_SIZE 2\n-0.5 0 0\n1.5 2 1\n")
        #expect(try distance(result) { EffectMath.opaque([2 * $0.x - 0.5, 2 * $0.y, $0.z, 1]) } <= 1)
    }

    @Test(arguments: [
        ("LUT_3D_SIZE 2\n0 0 0\n", "needs 8"), ("LUT_3D_SIZE 9999\n", "limit of 256"),
        ("LUT_1D_SIZE 2\n0 0 0\n0,5 1 1\n", "film.cube:3"),
        ("LUT_1D_SIZE 2\nDOMAIN_MAX 0 1 1\n0 0 0\n1 1 1\n", "domain is empty"),
    ])
    func aBrokenTableNamesItsFault(table: String, cause: String) throws {
        #expect(try failure { try graded(by: table) }.description.contains(cause))
    }
}
