import Caustic
import Foundation
import Testing

struct BuiltInEffectTests {
    @Test(arguments: TestBackend.allCases, EdgeMode.allCases)
    func waterFollowsItsFormula(backend: TestBackend, edge: EdgeMode) throws {
        let picture = try Bitmap.gradient(width: 101, height: 53)
        let water = Shader(named: "water", arguments: ["speed": 0.3, "strength": 0.9, "frequency": 17]).with(edge: edge)
        let distance = try backend.render(water, on: picture, at: 1.7).distanceFromBottom { x, y in
            let (u, v, t) = ((Double(x) + 0.5) / 101, (Double(y) + 0.5) / 53, 1.7 * 0.3)
            return picture.sample(u + cos((u + t) * 17) * 0.9 / 20, v + sin((v + t) * 17) * 0.9 / 20, edge: edge)
        }
        #expect(distance <= 2)
    }

    @Test(arguments: TestBackend.allCases, [0, 0.7, 3.9, 4, 7, 25, 400.0])
    func blurIsAGaussianOfEachAxis(backend: TestBackend, radius: Double) throws {
        // A white rectangle blurs to the product of two one-dimensional blurs.
        let picture = try Bitmap(width: 91, height: 47) { x, y in x >= 40 && y < 20 ? .one : [0, 0, 0, 1] }
        func blurred(count: Int, isWhite: (Int) -> Bool) -> [Double] {
            let reach = Int(radius * 5) + 1
            let weights = (-reach...reach).map { exp(-0.5 * Double($0 * $0) / max(radius * radius, 1e-9)) }
            return (0..<count).map { centre in
                zip((centre - reach)..., weights).filter { isWhite($0.0) }.reduce(0) { $0 + $1.1 }
                    / weights.reduce(0, +)
            }
        }
        let (across, down) = (blurred(count: 91) { $0 >= 40 }, blurred(count: 47) { $0 < 20 })
        let result = try backend.render(
            Shader(named: "blur", arguments: ["radius": .float(radius)]).with(edge: .clamp), on: picture)
        #expect(result.distance { SIMD4(SIMD3(repeating: across[$0] * down[$1]), 1) } <= 2.5)
    }

    @Test(arguments: TestBackend.allCases, [1, 7, 16, 500])
    func pixellateGivesEachBlockItsMean(backend: TestBackend, size: Int) throws {
        let picture = try Bitmap.noise(width: 30, height: 17, isOpaque: true)
        let distance = try backend.render(
            Shader(named: "pixellate", arguments: ["size": .float(Double(size))]), on: picture
        ).distance { x, y in
            let (left, top) = (x / size * size, y / size * size)
            let block = (left..<min(left + size, 30)).flatMap { x in (top..<min(top + size, 17)).map { picture[x, $0] }
            }
            return block.reduce(.zero, +) / Double(block.count)
        }
        #expect(distance <= 0.6)
    }

    @Test(arguments: TestBackend.allCases)
    func vignetteShadesTheCornersAndKeepsTransparency(backend: TestBackend) throws {
        let vignette = Shader(named: "vignette", arguments: ["color": "#0000ff", "strength": 0.8])
        let distance = try backend.render(vignette, on: .flat([1, 1, 0, 0.6], width: 40, height: 20)).distance { x, y in
            let t = min(
                max((hypot((Double(x) + 0.5) / 20 - 1, (Double(y) + 0.5) / 10 - 1) / 2.0.squareRoot() - 0.4) / 0.6, 0),
                1)
            let shade = 0.8 * t * t * (3 - 2 * t)
            return SIMD4(1 - shade, 1 - shade, shade, 1) * 0.6
        }
        #expect(distance <= 0.1)
    }

    @Test(arguments: TestBackend.allCases, [1, 0.25])
    func grayscaleMovesTowardsLuma(backend: TestBackend, amount: Double) throws {
        let picture = try Bitmap.noise().premultiplied()
        let distance = try backend.render(
            Shader(named: "grayscale", arguments: ["amount": .float(amount)]), on: picture
        ).distance { x, y in
            let colour = picture[x, y]
            let luma = (colour * [0.2126, 0.7152, 0.0722, 0]).sum()
            return colour + (SIMD4(luma, luma, luma, colour.w) - colour) * amount
        }
        #expect(distance <= 0.1)
    }
}
