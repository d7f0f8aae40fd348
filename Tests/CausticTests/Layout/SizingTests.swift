import Caustic
import Testing

@Suite struct SizingTests {
    @Test func flexibleViewsTakeTheProposalOrTen() throws {
        let views: [any View] = [
            Rectangle(), Capsule(), Ellipse(), Color.red, Path(), GeometryReader { _ in box(500, 500) },
            Canvas { _, _ in },
            LinearGradient(colors: [], startPoint: .top, endPoint: .bottom),
        ]
        for view in views {
            #expect(try view.measured() == size(200, 100))
            #expect(try view.measured(offer(nil, 30)) == size(10, 30))
            #expect(try view.measured(.unspecified) == size(10, 10))
            #expect(try view.measured(.zero) == .zero)
        }
    }

    @Test func aCircleTakesTheLargestSquare() throws {
        #expect(try Circle().measured() == size(100, 100))
        #expect(try Circle().stroke().measured(offer(30, 80)) == size(30, 30))
        #expect(try Circle().measured(offer(50, nil)) == size(50, 50))
        #expect(try Circle().measured(.unspecified) == size(10, 10))
    }

    @Test func aGeometryReaderPlacesItsContentTopLeading() throws {
        #expect(try GeometryReader { box($0.size.width / 4, 20) }.frames() == [rect(0, 0, 50, 20)])
    }

    @Test func anImageHasItsOwnSizeUnlessResizable() throws {
        let image = Image(try .gradient(width: 48, height: 32))
        #expect(try image.measured() == size(48, 32))
        #expect(try image.resizable().measured() == size(200, 100))
        #expect(try image.resizable().measured(offer(nil, 5)) == size(48, 5))
        #expect(try image.resizable().scaledToFit().measured() == size(150, 100))
        #expect(try image.resizable().scaledToFill().measured(offer(300, 100)) == size(300, 200))
        #expect(try Image(.gradient(width: 48, height: 32), scale: 2).measured() == size(24, 16))
    }

    @Test func aFrameProposesItsSidesAndCentres() throws {
        #expect(try box(50, nil).measured() == size(50, 100))
        #expect(try Circle().frame(width: 50).measured() == size(50, 50))
        #expect(try box(20, 10).frame(width: 60, height: 40).frames() == [rect(20, 15, 20, 10)])
        #expect(
            try box(20, 10).frame(width: 60, height: 40, alignment: .bottomTrailing).frames() == [rect(40, 30, 20, 10)])
        #expect(try box(100, 10).frame(width: 60).frames() == [rect(-20, 0, 100, 10)])
    }

    @Test func paddingAddsItsInsetsAndShrinksTheProposal() throws {
        #expect(try box(nil, nil).padding().frames() == [rect(16, 16, 168, 68)])
        #expect(try box(20, 10).padding(.horizontal, 5).measured() == size(30, 10))
        #expect(
            try box(20, 10).padding(EdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4)).measured() == size(26, 14))
        #expect(try box(nil, nil).padding(-10).frames() == [rect(-10, -10, 220, 120)])
        #expect(try box(4, 4).padding(-10).measured() == .zero)
        #expect(try box(nil, nil).padding(150).measured() == size(300, 300))
    }

    @Test func modifiersWrapInOrder() throws {
        #expect(try box(nil, nil).padding(5).frame(width: 40, height: 40).measured() == size(40, 40))
        #expect(try box(nil, nil).frame(width: 40, height: 40).padding(5).measured() == size(50, 50))
    }

    @Test func overlaysAreOfferedThePrimarySize() throws {
        let primary = Color.red.frame(width: 60, height: 40)
        #expect(try primary.overlay { box(nil, nil) }.frames() == [rect(0, 0, 60, 40)])
        #expect(try primary.background { box(100, 10) }.frames() == [rect(-20, 15, 100, 10)])
        #expect(try primary.background { box(100, 500) }.measured() == size(60, 40))
        let several = primary.overlay(alignment: .bottomTrailing) {
            box(10, 10)
            box(20, 4)
        }
        #expect(try several.frames() == [rect(50, 30, 10, 10), rect(40, 36, 20, 4)])
    }

    @Test func fixedSizeProposesNil() throws {
        #expect(try Color.red.fixedSize().measured() == size(10, 10))
        #expect(try Color.red.fixedSize(horizontal: false, vertical: true).measured() == size(200, 10))
    }

    @Test func aspectRatioGivesTheChildsAnswer() throws {
        #expect(try Color.red.aspectRatio(1, contentMode: .fit).measured() == size(100, 100))
        #expect(try Color.red.aspectRatio(1, contentMode: .fill).measured() == size(200, 200))
        #expect(try Color.red.aspectRatio(4, contentMode: .fit).measured(offer(nil, 10)) == size(40, 10))
        #expect(try Color.red.aspectRatio(size(4, 1), contentMode: .fit).measured(offer(100, nil)) == size(100, 25))
        #expect(try Color.red.frame(idealWidth: 10, idealHeight: 20).scaledToFit().measured() == size(50, 100))
        #expect(try box(30, 7).aspectRatio(1, contentMode: .fit).measured() == size(30, 7))
    }

    @Test func effectsLeaveTheSizeAlone() throws {
        let view = box(30, 20)
        let changed: [any View] = [
            view.offset(x: 50), view.rotationEffect(.degrees(40)), view.scaleEffect(3), view.clipShape(.circle),
            view.mask { box(500, 500) }, view.blur(radius: 9), view.shadow(radius: 9), view.waterEffect(),
            view.hidden(),
            view.effect("blur", maxSampleOffset: size(40, 40)), view.rotation3DEffect(.degrees(40), axis: (0, 1, 0)),
        ]
        for view in changed { #expect(try view.measured() == size(30, 20)) }
    }

    @Test func positionTakesTheProposal() throws {
        #expect(try box(20, 10).position(x: 30, y: 40).measured() == size(200, 100))
        #expect(try box(20, 10).position(x: 30, y: 40).frames() == [rect(20, 35, 20, 10)])
    }

    @Test func viewThatFitsTakesTheFirstThatDoes() throws {
        let view = ViewThatFits(in: .horizontal) {
            box(300, 1)
            box(150, 500)
            box(50, 3)
        }
        #expect(try [400, 200, 100, 10].map { try view.widths(in: $0) } == [[300], [150], [50], [50]])
    }

    @Test func framesSnapByRoundingBothEdges() throws {
        let thirds = HStack(spacing: 0) {
            Color.pureRed
            Color.pureGreen
            Color.pureBlue
        }
        let picture = try thirds.drawn(offer(10, 1))
        #expect((0..<3).map { picture.bounds(channel: $0) } == [rect(0, 0, 3, 1), rect(3, 0, 4, 1), rect(7, 0, 3, 1)])
        #expect(picture.coverage == 10)
        #expect(try thirds.drawn(offer(10, 1), scale: 2).bounds(channel: 1) == rect(7, 0, 6, 2))
    }

    @Test func nothingClipsUnlessAsked() throws {
        let overflowing = box(40, 10).frame(width: 20)
        #expect(try overflowing.drawn(60, 10).bounds() == rect(10, 0, 40, 10))
        #expect(try overflowing.clipped().drawn(60, 10).bounds() == rect(20, 0, 20, 10))
    }
}
