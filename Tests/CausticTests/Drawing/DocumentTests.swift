import Animations
import Caustic
import Testing

@testable import Gallery

/// Poppler and librsvg draw what Caustic writes, and are held to Caustic's own pixels.
@Suite struct DocumentTests {
    private static var examples: [(name: String, view: any View)] {
        Gallery.examples.map { ($0, $1) } + AnimationGallery.pieces.map { ("moving " + $0, $1) }
    }

    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder() }

    private func write(_ view: some View, to name: String, dpi: Double? = 72) throws {
        let renderer = ImageRenderer(content: view)
        renderer.backend = .cpu
        renderer.isOpaque = true
        try renderer.write(to: URL(filePath: folder[name]), at: 1.5, dpi: dpi)
    }

    private func output(of script: String) throws -> String {
        let result = try shell(script, in: folder)
        #expect(result.status == 0, "\(result.errors)")
        return result.text
    }

    /// The mean difference of each format from the PNG, in 255ths.
    private func differences(of view: some View) throws -> [Double] {
        for name in ["own.png", "page.pdf", "page.svg"] { try write(view, to: name) }
        _ = try output(of: "pdftocairo -r 72 -png -singlefile page.pdf pdf && rsvg-convert page.svg -o svg.png")
        let own = try Bitmap(contentsOf: URL(filePath: folder["own.png"]))
        return try ["pdf.png", "svg.png"].map { name in
            let other = try Bitmap(contentsOf: URL(filePath: folder[name]))
            let places = (0..<own.size.area).lazy.filter { $0.isMultiple(of: 7) }.map {
                (x: $0 % own.width, y: $0 / own.width)
            }
            let total = places.reduce(0) { total, place in
                let difference = own[place.x, place.y] - other[place.x, place.y]
                return total + max(difference.max(), -difference.min())
            }
            return 255 * total / Double(own.size.area / 7)
        }
    }

    /// The rows of pdfimages, as their encodings and widths.
    private func pictures(in name: String) throws -> [String] {
        try output(of: "pdfimages -list \(name) | awk '$3 == \"image\" { print $9, $4 }'").split(separator: "\n").map(
            String.init)
    }

    @Test(arguments: examples.map(\.name)) func anExampleLooksAsItsPNGDoes(name: String) throws {
        let view = try #require(Self.examples.first { $0.name == name }).view
        #expect(try differences(of: AnyView(view)).allSatisfy { $0 < 3 })
    }

    @Test func meshesShadowsAndRepeatingGradientsLookAsTheirPNGsDo() throws {
        let mesh = MeshGradient(
            width: 2, height: 2, points: [[0, 0], [1, 0.2], [0, 1], [1, 1]], colors: [.red, .blue, .green, .yellow])
        let view = HStack {
            mesh
            Circle().fill(mesh.shadow(.drop(color: .black, radius: 4, y: 4)).shadow(.inner(radius: 4)))
            Canvas { context, size in
                context.fill(
                    Path(CGRect(size: size)),
                    with: .linearGradient(
                        Gradient(colors: [.red, .blue]), startPoint: .zero, endPoint: point(20, 0), options: .mirror))
            }
        }
        #expect(try differences(of: view.frame(width: 256, height: 100)).allSatisfy { $0 < 1.5 })
    }

    @Test func shapesGradientsMasksAndLogosStayVectors() throws {
        try folder.write(
            #"<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><circle cx="2" cy="2" r="2" fill="teal"/></svg>"#
                .utf8, to: "logo.svg")
        let view = HStack {
            Circle().fill(AngularGradient(colors: [.red, .blue, .red], center: .center))
            Ellipse().fill(EllipticalGradient(colors: [.red, .clear, .blue.opacity(0.5)]))
            Capsule().stroke(.green.gradient, style: StrokeStyle(lineWidth: 5, dash: [9, 4])).rotationEffect(
                .degrees(30))
            LinearGradient(colors: [.red, .yellow], startPoint: .top, endPoint: .bottom).mask(
                Text("M").font(.system(size: 70)))
            ZStack {
                Circle()
                Rectangle().frame(height: 20).foregroundStyle(.red)
            }.compositingGroup().opacity(0.5)
            Image(folder["logo.svg"]).resizable().scaledToFit()
        }.frame(width: 520, height: 90)
        #expect(try differences(of: view).allSatisfy { $0 < 2 })
        #expect(
            try pictures(in: "page.pdf").isEmpty
                && !String(decoding: folder.read("page.svg"), as: UTF8.self).contains("<image"))
    }

    @Test func onlyFiltersBecomePixelsAndTheirTextStaysText() throws {
        let view = VStack(spacing: 0) {
            Color.red.frame(width: 72, height: 36).saturation(0)
            Text("Shadowed").shadow(radius: 2)
            Text("On glass").padding().background(.thinMaterial)
        }
        try write(view, to: "page.pdf", dpi: 200)
        #expect(
            try pictures(in: "page.pdf").count == 3
                && pictures(in: "page.pdf")[0].split(separator: " ")[1].hasPrefix("20"))
        #expect(
            try output(of: "pdftotext page.pdf -").split(whereSeparator: \.isNewline).prefix(2) == [
                "Shadowed", "On glass",
            ])
    }

    @Test(arguments: [BlendMode.multiply, .plusLighter, .destinationOut]) func blendModesLookTheSame(mode: BlendMode)
        throws
    {
        let view = ZStack {
            Circle().fill(.orange)
            Rectangle().fill(.blue).frame(height: 30).blendMode(mode)
        }.compositingGroup().frame(width: 80, height: 80)
        #expect(try differences(of: view).allSatisfy { $0 < 2 })
    }

    @Test func clippedViewsInARowKeepTheirBlendMode() throws {
        let view = HStack { ForEach(0..<3) { _ in Color.blue.clipShape(Circle()).blendMode(.multiply) } }
        #expect(try differences(of: view.frame(width: 200, height: 60).background(.orange)).allSatisfy { $0 < 2 })
    }

    @Test func aBlendThatPDFLacksTakesOnlyItsOwnArea() throws {
        let view = VStack {
            Text("Invoice")
            Color.red.frame(width: 10, height: 10).blendMode(.plusLighter)
        }
        try write(view.padding(50).background(.gray), to: "page.pdf")
        #expect(try pictures(in: "page.pdf") == ["image 10"] && output(of: "pdftotext page.pdf -").hasPrefix("Invoice"))
    }

    @Test func aLogosLinksStayOutOfAPDF() throws {
        let logo =
            #"<svg xmlns="http://www.w3.org/2000/svg"><a href="javascript:f()"><rect width="9" height="9"/></a></svg>"#
        try folder.write(logo.utf8, to: "logo.svg")
        #expect(try differences(of: Image(folder["logo.svg"])).allSatisfy { $0 < 2 })
        #expect(try output(of: "pdfinfo -url page.pdf | tail -n +2").isEmpty)
    }

    @Test func aStandInForAnItalicLeans() throws {
        let text = Text("日本").font(.system(size: 200)).italic()
        #expect(try differences(of: text).allSatisfy { $0 < 3 })
    }

    @Test func anOpaqueBlurKeepsItsEdgeAtAnyResolution() throws {
        #expect(
            try differences(of: Color.blue.frame(width: 101, height: 61).blur(radius: 30, opaque: true)).allSatisfy {
                $0 < 1
            })
    }

    @Test(arguments: ["office (2) \\ é", "Привет мир", "שלום", "مرحبا", "नमस्ते किताब", "สวัสดี", "日本語の文"])
    func textCanBeSearchedInAnyScript(text: String) throws {
        try write(Text(text).font(.system(size: 20, design: .serif)).padding(), to: "page.pdf")
        let found = try output(of: "pdftotext page.pdf -").unicodeScalars.filter { !$0.properties.isBidiControl }
        #expect(String(found).trimmingCharacters(in: .whitespacesAndNewlines) == text)
        #expect(try output(of: "pdffonts page.pdf | tail -n +3 | grep -cv 'yes yes yes' || true") == "0\n")
    }

    @Test func linksLeadOnlyToAddresses() throws {
        let site = "https://example.org/it's"
        try write(Text("[a](\(site)) [b](javascript:alert(1)) [c](file:///etc/passwd)").blur(radius: 1), to: "page.pdf")
        #expect(try output(of: "pdfinfo -url page.pdf | awk 'NR > 1 { print $3 }'") == "https://example.org/it%27s\n")
        #expect(try output(of: "qpdf --check page.pdf").contains("No syntax or stream encoding errors"))
    }

    @Test func aJPEGIsStoredOnceAsItCameButForItsMetadata() throws {
        let photo = try ImageMagick.encode(.gradient(), as: "jpeg", "-comment secret")
        try folder.write(photo, to: "photo.jpg")
        let renderer = ImageRenderer(content: Image(folder["photo.jpg"]))
        try renderer.writePDF(
            pages: Array(repeating: renderer.content, count: 3), to: URL(filePath: folder["pages.pdf"]))
        let file = try folder.read("pages.pdf")
        #expect(file.ranges(of: photo.suffix(200)).count == 1 && !file.contains("secret".utf8))
        #expect(try pictures(in: "pages.pdf").count { $0.hasPrefix("jpeg") } == 3)
    }

    @Test func recordsMakePagesOrFiles() throws {
        try folder.write("Text(name).padding()".utf8, to: "a.swift")
        try folder.write("name\nAda\n<b>Grace & co\n".utf8, to: "people.csv")
        let render = "caustic render a.swift --data people.csv -o"
        #expect(try output(of: "\(render) all.pdf && pdftotext -f 2 all.pdf - | head -1") == "<b>Grace & co\n")
        #expect(
            try output(of: "\(render) again.pdf && cmp all.pdf again.pdf && \(render) %d.svg && ls *.svg")
                == "0.svg\n1.svg\n")
        #expect(try shell("\(render) all.svg", in: folder).errors.contains("needs a place for their numbers"))
    }

    @Test func aBadRecordLeavesNoFileAndIsNamed() throws {
        try folder.write("Image(systemName: icon)".utf8, to: "a.swift")
        try folder.write("icon\nstar\nnonsense\n".utf8, to: "icons.csv")
        let errors = try caustic("render a.swift --data icons.csv -o all.pdf", in: folder).errors
        #expect(
            try errors.contains("for row 3: there is no symbol") && folder.contents == ["a.swift", "icons.csv"],
            "\(errors)")
    }

    @Test func aPictureCannotBecomeADocument() throws {
        #expect(
            try failure { try Bitmap.gradient().data(as: .pdf) }.message.hasPrefix("PDF is written only from a scene"))
        #expect(
            try caustic("apply --size 8x8 -o a.svg", in: folder).errors.contains("SVG is written only from a scene"))
    }
}
