import Caustic
import Testing

struct ControlTests {
    @Test func aToggleTurnsOver() throws {
        let log = Log<Bool>()
        try controlling(false, log) { Toggle("Wi-Fi", isOn: $0).labelsHidden() }.tapped("Wi-Fi", "Wi-Fi")
        #expect(log.entries == [true, false])
    }

    @Test func aStepperStopsAtItsBounds() throws {
        let log = Log<Int>()
        try controlling(1, log) { Stepper("Count", value: $0, in: 0...4, step: 2) }
            .tapped("Increment", "Increment", "Increment", "Decrement")
        #expect(log.entries == [3, 4, 2])
    }

    @Test func aTapMovesASliderToTheNearestStep() throws {
        let log = Log<Double>()
        // The knob's middle travels from 13.5 to 213.5.
        let taps = [Tap(point(13.5 + 148, 20), at: 1), Tap(point(226, 20), at: 2)]
        try controlling(0, log) { Slider(value: $0, in: 0...100, step: 5) }.tapped(taps, at: 3, size: size(227, 40))
        #expect(log.entries == [75, 100])
    }

    @Test(arguments: [(0.25, 50.0), (2, 200), (-1, 0), (.nan, 0)])
    func aBarIsFilledByItsShare(value: Double, width: Double) throws {
        let bar = try ProgressView(value: value).tint(.pureRed).drawn(200, 4)
        #expect(abs((0..<200).reduce(0) { $0 + (bar[$1, 2].x > 0.6 ? 1 : 0) } - width) <= 1)
    }

    @Test func rightToLeftFillsFromTheRight() throws {
        let bar = try ProgressView(value: 0.25).tint(.pureRed).environment(\.layoutDirection, .rightToLeft).drawn(
            200, 4)
        #expect(bar.bounds(channel: 0).minX >= 149)
    }

    @Test func aSpinnerTurnsOnceInEightSteps() throws {
        let frames = try ProgressView().played(at: [0, 0.1, 0.8])
        #expect(frames[0].distance(to: frames[1]) > 0.05)
        #expect(frames[0].distance(to: frames[2]) < 0.01)
    }

    @Test func aPickerChoosesByTagInEveryStyle() throws {
        let log = Log<String?>()
        let picker = controlling(nil, log) {
            Picker("Size", selection: $0) { ForEach(["S", "M"], id: \.self) { Text($0) } }
        }
        try picker.pickerStyle(.segmented).tapped("M")
        try picker.pickerStyle(.wheel).tapped("M")
        try picker.tapped("Size", "M")
        try List { picker.pickerStyle(.inline) }.tapped("M")
        try NavigationStack { Form { picker.pickerStyle(.navigationLink) } }.tapped("Size", "M", "Size")
        #expect(log.entries == Array(repeating: "M", count: 5))
    }

    @Test func aRangesTagsAreItsOffsets() throws {
        let log = Log<Int>()
        try controlling(0, log) { Picker("People", selection: $0) { ForEach(2..<9) { Text("\($0)") } } }.tapped(
            "People", "5")
        #expect(log.entries == [3])
    }

    @Test func aMonthStartsOnItsWeekday() throws {
        let log = Log<Date>()
        // Tuesday, 14 November 2023. The first of that month was a Wednesday, in the fourth column.
        let date = Date(timeIntervalSince1970: 1_700_000_000)
        let month = controlling(date, log) {
            DatePicker("", selection: $0, displayedComponents: .date).datePickerStyle(.graphical)
        }
        try month.frame(maxHeight: .infinity, alignment: .top).tapped(
            [Tap(point(175, 80), at: 1)], at: 2, size: size(350, 400))
        #expect(log.entries == [date - 13 * 86_400])
    }

    @Test func aSecureFieldShowsOnlyTheLength() throws {
        func field(_ text: String) throws -> Bitmap { try SecureField("", text: .constant(text)).drawn(100, 30) }
        #expect(try field("abc") == field("xyz"))
        #expect(try field("abc") != field("abcd"))
    }

    @Test func aStyleBuildsOnTheOneOutsideIt() throws {
        struct Padded: ToggleStyle {
            func makeBody(configuration: Configuration) -> some View { Toggle(configuration).padding(10) }
        }
        let toggle = Toggle("", isOn: .constant(true)).labelsHidden()
        #expect(try toggle.toggleStyle(Padded()).toggleStyle(Padded()).measured() == size(51 + 40, 31 + 40))
    }

    @Test func aStyleReachesContainersInsideItsContent() throws {
        struct Padded: GroupBoxStyle {
            func makeBody(configuration: Configuration) -> some View { configuration.content.padding(10) }
        }
        #expect(try GroupBox { GroupBox { box(5, 5) } }.groupBoxStyle(Padded()).measured() == size(45, 45))
    }

    @Test func aStyleThatCannotBeDrawnIsRefusedByName() throws {
        struct Own: TextFieldStyle {}
        let error = try failure { try TextField("", text: .constant("")).textFieldStyle(Own()).drawn(9, 9) }
        #expect(error.message == "a TextFieldStyle of your own is unsupported")
    }

    @Test func aDisclosureGroupOpensAndCloses() throws {
        let log = Log<String>()
        try List { DisclosureGroup("More") { Text("Inside").logged("inside", in: log) } }.tapped("More", "More")
        #expect(log.entries == ["+inside", "-inside"])
    }

    @Test func aPreferredSchemeReachesTheWholePictureAndItsBackground() throws {
        let renderer = ImageRenderer(
            content: HStack(spacing: 0) {
                Color.primary
                Color.clear.preferredColorScheme(.dark)
            })
        renderer.isOpaque = true
        let bitmap = try renderer.bitmap()
        #expect(bitmap.has([1, 1, 1, 1], at: 5, 5) && bitmap.has([0, 0, 0, 1], at: 15, 5))
    }

    @Test func viewsThatPreferDifferentSchemesKeepTheirOwn() throws {
        let bitmap = try HStack(spacing: 0) {
            ForEach(ColorScheme.allCases, id: \.self, content: Color.primary.preferredColorScheme)
        }.drawn()
        #expect(bitmap.has([0, 0, 0, 1], at: 5, 5) && bitmap.has([1, 1, 1, 1], at: 15, 5))
    }

    @Test func theRenderersSchemeIsTheDefault() throws {
        let renderer = ImageRenderer(content: Color.primary)
        renderer.colorScheme = .dark
        #expect(try renderer.bitmap().has([1, 1, 1, 1], at: 5, 5))
    }
}
