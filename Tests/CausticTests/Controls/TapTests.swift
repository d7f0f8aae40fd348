import Caustic
import Testing

struct TapTests {
    private let log = Log<String>()

    private func button(_ name: String) -> some View { Button(name) { log.add(name) } }
    private func pad(_ name: String) -> some View {
        Color.red.frame(width: 40, height: 40).onTapGesture { log.add(name) }
    }

    private func tap(_ view: some View, at points: CGPoint...) throws -> [String] {
        try view.tapped(points.enumerated().map { Tap($1, at: Double($0)) }, at: 9, size: size(100, 100))
        return log.take()
    }

    @Test func aLabelIsATextAnAccessibilityLabelOrASymbol() throws {
        try VStack {
            button("Save")
            Button("Add", systemImage: "plus") { log.add("icon") }.labelStyle(.iconOnly)
            pad("pad").accessibilityLabel("Red pad")
        }
        .tapped("save", "Add", "plus", "Red pad")
        #expect(log.entries == ["Save", "icon", "icon", "pad"])
    }

    @Test func aLabelThatIsNotThereIsAnErrorThatListsThoseThatAre() throws {
        let error = try failure {
            try VStack {
                button("Save")
                button("Hidden").hidden()
                Text("Plain")
            }.tapped("Plain")
        }
        #expect(error.message == "there is no 'Plain' to tap at 1 s; these can be tapped: 'Save'")
    }

    @Test func theActionRunsAtItsTimeAndStartsItsAnimationThere() throws {
        let view = Stateful(20.0) { width in
            Color.pureRed.frame(width: width.wrappedValue)
                .onTapGesture { withAnimation(.linear(duration: 2)) { width.wrappedValue += 40 } }
        }
        let widths = try [0.9, 2, 4].map {
            try view.tapped([Tap(point(50, 5), at: 1)], at: $0, size: size(100, 10)).bounds().width
        }
        #expect(widths == [20, 40, 60])
    }

    @Test func aPointFollowsTransformsClipsAndDepth() throws {
        #expect(try tap(pad("a").offset(x: 30), at: point(50, 50), point(80, 50)) == ["a"])
        #expect(try tap(pad("a").scaleEffect(2).clipShape(Circle()), at: point(32, 32), point(50, 50)) == ["a"])
        #expect(
            try tap(
                ZStack {
                    pad("a").zIndex(1)
                    pad("b")
                }, at: point(50, 50)) == ["a"])
        #expect(
            try tap(
                ZStack {
                    pad("a")
                    pad("b").opacity(0)
                    pad("c").allowsHitTesting(false)
                }, at: point(50, 50)) == ["a"])
    }

    @Test func aGestureCoversWhatIsDrawnUnlessItHasAContentShape() throws {
        let padded = Color.red.frame(width: 20, height: 20).padding(30)
        #expect(try tap(padded.onTapGesture { log.add("a") }, at: point(15, 15)).isEmpty)
        #expect(try tap(padded.contentShape(Rectangle()).onTapGesture { log.add("a") }, at: point(15, 15)) == ["a"])
    }

    @Test func theInnermostGestureWinsUnlessAnotherIsSimultaneousOrHigher() throws {
        let outer = TapGesture().onEnded { log.add("outer") }
        #expect(try tap(pad("inner").gesture(outer), at: point(50, 50)) == ["inner"])
        #expect(try tap(pad("inner").simultaneousGesture(outer), at: point(50, 50)) == ["inner", "outer"])
        #expect(try tap(pad("inner").highPriorityGesture(outer), at: point(50, 50)) == ["outer"])
    }

    @Test func twoQuickTapsAreADoubleTap() throws {
        let taps = [1, 2, 2.2].map { Tap(point(50, 50), at: $0) }
        try Color.red.onTapGesture(count: 2) { log.add("double") }.tapped(taps, at: 3, size: size(100, 100))
        #expect(log.entries == ["double"])
    }

    @Test func aLocationIsInTheViewsOwnCoordinates() throws {
        let view = Color.red.frame(width: 40, height: 40).onTapGesture { (place: CGPoint) in
            log.add("\(place.x) \(place.y)")
        }
        #expect(try tap(view, at: point(35, 60)) == ["5.0 30.0"])
    }

    @Test func aDisabledControlDoesNothing() throws {
        try button("Save").disabled(true).tapped("Save")
        #expect(log.entries.isEmpty)
    }

    @Test func aButtonIsPressedForAMomentBeforeItsTap() throws {
        struct Telling: ButtonStyle {
            func makeBody(configuration: Configuration) -> some View {
                (configuration.isPressed ? Color.pureRed : .pureBlue).overlay { configuration.label.hidden() }
            }
        }
        let view = button("Go").buttonStyle(Telling())
        let reds = try [0.5, 0.95, 1.1].map { try view.tapped([Tap("Go", at: 1)], at: $0, size: size(40, 40))[1, 1].x }
        #expect(reds == [0, 1, 0])
    }

    @Test(arguments: [
        ("Buy@2", Tap("Buy", at: 2)), ("a@b.c@0.5", Tap("a@b.c", at: 0.5)), ("10, 20@1", Tap(point(10, 20), at: 1)),
    ])
    func spellings(text: String, tap: Tap) throws { #expect(try Tap(parsing: text) == tap) }

    @Test(arguments: ["Buy", "@1", "Buy@", "Buy@-1", "Buy@nan"])
    func badSpellings(text: String) throws {
        #expect(try failure { try Tap(parsing: text) }.message.contains("LABEL@SECONDS"))
    }
}
