import Caustic
import CausticJob
import CausticScene
import Testing

/// What only scenes have, so that the compiler cannot check it.
@Suite struct SceneClockTests {
    private func width(with modifier: String, at time: Double) throws -> CGFloat {
        let source = """
            struct Bar: View {
                @State var width = 1.0
                var body: some View { Color.red.frame(width: width, height: 2).frame(width: 50, alignment: .leading)\(modifier) }
            }
            """
        return try interpreted(source, at: time).bounds().width
    }

    @Test(arguments: [
        (".task { width = 7 }", 7), (".task(id: width < 3) { width += 2 }", 5),
        (".onAppear { DispatchQueue.main.asyncAfter(deadline: .now() + 1) { width = 7 } }", 7),
        (".onAppear { DispatchQueue.main.asyncAfter(deadline: .now() + 2) { width = 7 } }", 1),
        (".onAppear { Timer.scheduledTimer(withTimeInterval: 0.25, repeats: true) { _ in width += 1 } }", 5),
        (".onReceive(Timer.publish(every: 0.5, on: .main, in: .common).autoconnect()) { _ in width += 1 }", 3),
    ])
    func laterWorkRunsOnTheClock(modifier: String, expected: CGFloat) throws {
        #expect(try width(with: modifier, at: 1.1) == expected)
    }

    @Test func anErrorInAnActionNamesItsPlace() throws {
        let error = try failure { try width(with: ".onTime(1) { width = [1.0][3] }", at: 2) }
        #expect(error.description.hasPrefix("a.swift:3:") && error.message.contains("out of range"))
    }

    @Test func stateThatNeverSettlesIsNamed() throws {
        let error = try failure { try width(with: ".onChange(of: width, initial: true) { width += 1 }", at: 0) }
        #expect(error.message.contains("'width' in Bar"))
    }

    @Test func whatAShaderFeedsBackStaysInItsJob() throws {
        let source = """
            let trail = #"/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}], "PASSES": [{"TARGET": "old", "PERSISTENT": true}]}*/"#
                + "\\nvoid main() { gl_FragColor = max(IMG_THIS_PIXEL(inputImage), IMG_THIS_PIXEL(old)); }"
            Color.red.frame(width: width, height: 2).frame(width: 50).effect(Shader(source: trail))
            """
        let scene = LoadedScene(try SceneFile(Array(source.utf8), named: "a.swift"))
        let setup = SceneSetup(scene, resources: Resources())
        let widths = try [(40, 0.0), (10, 1.0 / 30)].map { width, time in
            var data = SceneData()
            data.set("width", to: "\(width)")
            return try setup.bitmap(data: data, at: time).bounds().width
        }
        #expect(widths == [40, 10])
    }
}
