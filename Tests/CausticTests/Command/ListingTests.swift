import Caustic
import Foundation
import Testing

struct ListingTests {
    private struct ListedEffect: Decodable {
        let name: String
        let description: String
        let parameters: [[String: JSON]]

        subscript(key: String) -> [JSON?] { parameters.map { $0[key] } }
    }

    private struct ListedDevice: Decodable {
        let backend: String
        let name: String
        let chosen: Bool
    }

    private func list<Entry: Decodable>(_ arguments: String, of _: Entry.Type, in folder: TemporaryFolder? = nil) throws
        -> [Entry]
    {
        let result = try caustic(arguments + " --json", in: folder)
        try #require(result.status == 0, "\(result.errors)")
        return try JSONDecoder().decode([Entry].self, from: Data(result.output))
    }

    @Test func everyBuiltInEffectIsListedAndDescribed() throws {
        let effects = try list("effects", of: ListedEffect.self)
        #expect(Set(effects.map(\.name)).isSuperset(of: ["water", "blur", "pixellate", "vignette", "grayscale"]))
        #expect(effects.allSatisfy { !$0.description.isEmpty })
        let rows = try caustic("effects").text.split(separator: "\n")
        #expect(rows.map { String($0.prefix { $0 != " " }) } == effects.map(\.name))
    }

    @Test func waterHasItsSpecifiedParameters() throws {
        let water = try #require(try list("effects water", of: ListedEffect.self).first)
        #expect(water["name"] == ["speed", "strength", "frequency"].map(JSON.string))
        #expect(water["type"] == ["float", "float", "float"].map(JSON.string))
        #expect(water["required"] == [false, false, false].map(JSON.bool))
        #expect(water["default"] == [0.5, 0.5, 10].map(JSON.number))
        #expect(water["min"] == [0, 0, 5].map(JSON.number))
        #expect(water["max"] == [1, 1, 25].map(JSON.number))
        #expect(try caustic("effects water").text.contains(/frequency +float +10 +5\.\.25/))
    }

    @Test func aFileIsDescribedByItsUniforms() throws {
        let folder = try TemporaryFolder()
        let source = "uniform vec2 u_at = vec2(1, 2); uniform bool u_on = true; uniform int u_n; void main() {}"
        try folder.write(source.utf8, to: "own.glsl")
        let effect = try #require(try list("effects own.glsl", of: ListedEffect.self, in: folder).first)
        #expect(effect["type"] == ["vec2", "bool", "int"].map(JSON.string))
        #expect(effect["default"] == [.array([.number(1), .number(2)]), .bool(true), .null])
    }

    @Test func exactlyOneDeviceIsChosen() throws {
        let devices = try list("devices", of: ListedDevice.self)
        #expect(devices.count(where: \.chosen) == 1)
        let table = try caustic("devices").text
        #expect(devices.allSatisfy { table.contains($0.name) })
    }

    @Test func backendAndDeviceSteerTheChoice() throws {
        let devices = try list("devices --backend vulkan", of: ListedDevice.self)
        #expect(devices.filter(\.chosen).map(\.backend) == ["vulkan"])
        let result = try caustic("devices --device abacus")
        #expect(result.status == 2 && result.errors.contains("'abacus'"))
    }
}
