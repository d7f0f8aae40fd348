/// Something that a file can say, and what each kind of block calls it, by IPTC's Photo Metadata Standard.
struct MetadataField: Hashable, Sendable {
    /// How XMP holds the values.
    enum Shape: Hashable {
        case text, sequence, bag, languages
        /// A sequence of structures, of which only this member is wanted. Others may hold an address.
        case records(member: String)
    }

    struct Value {
        let text: String
        var language: String?
    }

    static let creator = Self(.dublinCore, "creator", .sequence, dataset: 80, keyword: "Author")
    static let rights = Self(.dublinCore, "rights", .languages, dataset: 116, keyword: "Copyright")

    /// The creator and the rights.
    static let attribution = [
        creator, rights,
        Self(.photoshop, "Credit", dataset: 110),
        Self(.rights, "Marked"),
        Self(.rights, "Owner", .bag),
        Self(.rights, "UsageTerms", .languages),
        Self(.rights, "WebStatement"),
        Self(.creativeCommons, "license"),
        Self(.creativeCommons, "attributionName"),
        Self(.creativeCommons, "attributionURL"),
        Self(.plus, "CopyrightOwner", .records(member: "CopyrightOwnerName")),
        Self(.plus, "Licensor", .records(member: "LicensorURL")),
        Self(.plus, "DataMining"),
    ]

    static let all =
        attribution + [
            Self(.dublinCore, "title", .languages, dataset: 5, keyword: "Title"),
            Self(.dublinCore, "subject", .bag, dataset: 25),
            Self(.photoshop, "Instructions", dataset: 40),
            Self(.photoshop, "AuthorsPosition", dataset: 85),
            Self(.photoshop, "City", dataset: 90),
            Self(.iptcCore, "Location", dataset: 92),
            Self(.photoshop, "State", dataset: 95),
            Self(.iptcCore, "CountryCode", dataset: 100),
            Self(.photoshop, "Country", dataset: 101),
            Self(.photoshop, "TransmissionReference", dataset: 103),
            Self(.photoshop, "Headline", dataset: 105),
            Self(.photoshop, "Source", dataset: 115),
            Self(.dublinCore, "description", .languages, dataset: 120, keyword: "Description"),
            Self(.photoshop, "CaptionWriter", dataset: 122),
        ]

    let property: XMLName
    let shape: Shape
    /// In IPTC's application record.
    let dataset: UInt8?
    /// Of a PNG's text.
    let keyword: String?

    private init(
        _ namespace: XMLNamespace, _ name: String, _ shape: Shape = .text, dataset: UInt8? = nil, keyword: String? = nil
    ) {
        property = namespace[name]
        self.shape = shape
        self.dataset = dataset
        self.keyword = keyword
    }
}

/// No field's list is empty.
typealias MetadataFields = [MetadataField: [MetadataField.Value]]

extension MetadataFields {
    /// Blank values are left out: cameras fill the fields that nobody has set with spaces.
    init(reading values: (MetadataField) -> [MetadataField.Value]) {
        self.init()
        for field in MetadataField.all {
            let stated = values(field).filter { !$0.text.allSatisfy(\.isWhitespace) }
            if !stated.isEmpty { self[field] = stated }
        }
    }

    /// For a block that has one text for a field at most.
    init(text: (MetadataField) -> String?) {
        self.init(reading: { field in text(field).map { [MetadataField.Value(text: $0)] } ?? [] })
    }

    init(texts: [String: String]) { self.init(text: { field in field.keyword.flatMap { texts[$0] } }) }

    var attribution: Self { filter { MetadataField.attribution.contains($0.key) } }

    var texts: [String: String] {
        reduce(into: [:]) { texts, entry in entry.key.keyword.map { texts[$0] = entry.value[0].text } }
    }

    /// With the fields that only the other has.
    func adding(_ other: Self) -> Self { merging(other) { own, _ in own } }
}

extension String {
    /// Windows-1252's characters from 0x80, where it differs from Latin-1.
    private static let windowsCharacters = Array("€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ".unicodeScalars)

    /// Text whose encoding is not stated, or cannot be trusted: UTF-8 if it is valid as that, and else Windows-1252.
    init(legacyText bytes: some Collection<UInt8>) {
        let text = bytes.prefix { $0 != 0 }
        if let valid = String(validating: text, as: UTF8.self) {
            self = valid
            return
        }
        let scalars = text.map { (0x80..<0xa0).contains($0) ? Self.windowsCharacters[Int($0 - 0x80)] : .init($0) }
        self.init(UnicodeScalarView(scalars))
    }
}
