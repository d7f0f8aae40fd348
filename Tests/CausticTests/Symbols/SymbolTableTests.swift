import Caustic
import CausticText
import Testing

@Suite struct SymbolTableTests {
    private func drawn(_ name: String) throws -> Bitmap {
        try Image(systemName: name).font(.system(size: 40)).drawn(80, 80)
    }

    private func area(_ name: String, weight: Font.Weight = .regular) throws -> Double {
        try Image(systemName: name).font(.system(size: 100, weight: weight)).drawn().coverage
    }

    @Test func everyNameIsDrawnAboutAsLargeAsItsFont() throws {
        #expect(SymbolTable.names.count > 1000)
        for name in SymbolTable.names.flatMap({ [$0, $0 + ".fill"] }) {
            let bounds = try Symbol.named(name).outline.bounds
            #expect((0.5...1.9).contains(max(bounds.width, bounds.height)) && bounds.height < 1.4, "\(name)")
        }
    }

    @Test func everySuffixChangesItsStem() throws {
        let stem = try drawn("heart")
        for suffix in SymbolTable.suffixes {
            #expect(try drawn("heart" + suffix).distance(to: stem) > 200, "\(suffix)")
        }
    }

    @Test func anyNameHasEveryWeight() throws {
        var random = SeededGenerator(seed: 1)
        let names = SymbolTable.names
        for _ in 0..<60 {
            let name = random.pick(from: names) + random.pick(from: ["", ".fill", ".circle.fill", ".slash"])
            let symbol = try Symbol.named(name, weight: 100 * .random(in: 1...9, using: &random))
            #expect(!symbol.outline.isBlank, "\(name)")
        }
    }

    @Test(arguments: ["house", "bird", "crown", "hand.raised", "hare", "person.2", "cloud.sun"])
    func theFilledVariantHasMoreInk(name: String) throws { #expect(try area(name + ".fill") > 1.15 * area(name)) }

    @Test(arguments: ["chevron.right", "gearshape", "basket", "a.circle"])
    func linesFollowTheFontsWeight(name: String) throws {
        #expect(try area(name, weight: .bold) > 1.2 * area(name) && area(name) >= area(name, weight: .light))
    }

    @Test func aCircleIsAnEmAcross() throws {
        #expect(abs(try area("circle.fill") / (.pi * 50 * 50) - 1) < 0.005)
        #expect(abs(try area("circle") / (.pi * (50 * 50 - 42 * 42)) - 1) < 0.01)
    }

    @Test func aMarkIsCutOutOfAFilledEnclosureAndAddedToAnOutlinedOne() throws {
        let mark = try area("heart.circle") - area("circle")
        #expect(try mark > 500 && abs(area("circle.fill") - area("heart.circle.fill") - mark) < 10)
    }

    @Test func fillMayStandAnywhereInAName() throws {
        #expect(try drawn("person.fill.badge.plus") == drawn("person.badge.plus.fill"))
    }

    @Test func directionsOfTextFollowTheLayout() throws {
        for (name, side) in [("chevron.backward", "chevron.right"), ("sidebar.trailing", "sidebar.left")] {
            let mirrored = Image(systemName: name).environment(\.layoutDirection, .rightToLeft)
            #expect(try mirrored.drawn() == Image(systemName: side).drawn())
        }
        let button = Image(systemName: "forward")
        #expect(try button.environment(\.layoutDirection, .rightToLeft).drawn() == button.drawn())
    }

    @Test func aRareNameIsDrawnAsItsStart() throws {
        #expect(try drawn("person.crop.square.filled.and.at.rectangle") == drawn("person.crop.square"))
    }

    @Test(arguments: ["heart.fil", "a", "100.circle", "_cloud", "*.circle", ".", "fill", "heart..fill"])
    func anUnknownNameIsRefused(name: String) throws {
        #expect(try failure { try drawn(name) }.message.hasPrefix("there is no symbol '\(name)'"))
    }

    @Test func aVeryLongNameIsRefused() throws {
        let name = "heart" + String(repeating: ".circle", count: 1000)
        #expect(try failure { try drawn(name) }.message.hasPrefix("there is no symbol"))
    }

    @Test func anEmptyNameDrawsNothing() throws {
        #expect(try Image(systemName: "").measured() == .zero && drawn("").coverage == 0)
        #expect(try Image(systemName: "").resizable().drawn(20, 20).coverage == 0)
        #expect(try Text("a\(Image(systemName: ""))").drawn() == Text("a").drawn())
    }
}
