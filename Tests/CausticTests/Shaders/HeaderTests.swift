import Caustic
import Testing

struct HeaderTests {
    private func effect(_ members: String) throws -> Effect {
        try compile(
            """
            // The header need not be the first comment.
            /*{ "CAUSTIC": 1, \(members) }*/
            void main() { gl_FragColor = vec4(1.0); }
            """)
    }

    @Test func inputsBecomeParametersInOrderEvenIfUnused() throws {
        let effect = try effect(
            """
            "DESCRIPTION": "Glows.", "INPUTS": [
                {"NAME": "amount", "TYPE": "float", "DEFAULT": 0.5, "MIN": -1, "MAX": 2, "LABEL": "How much"},
                {"NAME": "steps", "TYPE": "long", "DEFAULT": 3}, {"NAME": "on", "TYPE": "bool", "DEFAULT": true},
                {"NAME": "centre", "TYPE": "point2D", "DEFAULT": [1, 2]},
                {"NAME": "tint", "TYPE": "color", "DEFAULT": "#f003"}, {"NAME": "mask", "TYPE": "image"},
            ]
            """)
        #expect(effect.description == "Glows.")
        #expect(effect.parameters.map(\.name) == ["amount", "steps", "on", "centre", "tint", "mask"])
        #expect(effect.parameters.map(\.kind) == [.float, .int, .bool, .vec2, .color, .image])
        #expect(effect.parameters.map(\.defaultValue) == [[0.5], [3], [1], [1, 2], [1, 0, 0, 0.2], nil])
        #expect(effect.parameters.filter(\.isRequired).map(\.name) == ["mask"])

        let amount = effect.parameters[0]
        #expect([amount.uniformName, amount.label] == ["u_amount", "How much"])
        #expect([amount.suggestedMinimum, amount.suggestedMaximum] == [[-1], [2]])
    }

    @Test func everyPassButTheLastHasATarget() throws {
        let targets = try effect(
            """
            "INPUTS": [{"NAME": "n", "TYPE": "int", "DEFAULT": 2}],
            "PASSES": [{"TARGET": "small", "WIDTH": "$WIDTH / $n", "HEIGHT": 7}, {"TARGET": "wide", "FLOAT": 1}, {}]
            """
        ).stages.compactMap(\.target)
        #expect(targets.map(\.name) == ["small", "wide"])
        #expect(targets.map { $0.format == .float32 } == [false, true])
        #expect(targets.map { $0.width?.value(with: ["WIDTH": 100, "n": 4]) } == [25, nil])
        #expect(targets.map { $0.height?.value(with: [:]) } == [7, nil])
    }

    @Test func theEdgeIsMirrorWithAHeaderAndWrapWithout() throws {
        #expect(try effect("").defaultEdges.ofPicture == .mirror)
        #expect(try compile("void main() { gl_FragColor = SKDefaultShading(); }").defaultEdges.ofPicture == .wrap)
    }

    @Test(arguments: [
        (#""INPUTS": ["#, "not valid JSON"),
        (#""INPUT": []"#, "did you mean 'INPUTS'?"),
        (#""DESCRIPTION": 3"#, "must be a string"),
        (#""INPUTS": {}"#, "must be an array"),
        (#""INPUTS": [1]"#, "INPUTS[0] is not an object"),
        (#""INPUTS": [{"TYPE": "float"}]"#, "\"NAME\" must be a name"),
        (#""INPUTS": [{"NAME": "a; b", "TYPE": "float"}]"#, "\"NAME\" must be a name"),
        (#""INPUTS": [{"NAME": "a", "TYPE": "flaot"}]"#, "did you mean 'float'?"),
        (#""INPUTS": [{"NAME": "a", "TYPE": "vec2", "DEFAULT": 1}]"#, "does not fit the type vec2"),
        (#""INPUTS": [{"NAME": "a", "TYPE": "int", "DEFAULT": 0.5}]"#, "does not fit the type int"),
        (#""INPUTS": [{"NAME": "a", "TYPE": "float", "MIN": "low"}]"#, "\"MIN\" must be a number"),
        (#""INPUTS": [{"NAME": "time", "TYPE": "float"}]"#, "'u_time' is taken"),
        (#""INPUTS": [{"NAME": "a", "TYPE": "int"}, {"NAME": "a", "TYPE": "int"}]"#, "INPUTS[1]: 'u_a' is taken"),
        (#""PASSES": [{}, {}]"#, "PASSES[0]: \"TARGET\""),
        (#""PASSES": [{"TARGET": "a"}]"#, "the last pass"),
        (#""PASSES": [{"TARGET": "a", "WIDTH": "$depth"}, {}]"#, "unknown variable '$depth'"),
    ])
    func errorsNameTheCauseAndTheHeadersLine(members: String, cause: String) throws {
        let error = try failure { try effect(members) }
        #expect(error.place == "shader:2")
        #expect(error.message.contains(cause))
    }

    @Test func aLaterVersionIsRefused() throws {
        #expect(try failure { try compile(#"/*{"CAUSTIC": 2}*/ void main() {}"#) }.message.contains("must be 1"))
    }

    @Test func passesAreLimited() throws {
        let passes = String(repeating: #"{"TARGET": "a"}, "#, count: Effect.maximumPasses)
        #expect(try failure { try effect("\"PASSES\": [\(passes){}]") }.kind == .limit)
    }
}
