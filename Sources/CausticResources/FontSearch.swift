import CausticSupport
import CausticText

extension Resources {
    private static let fontFolders = ["", "Fonts/", "fonts/"]

    /// By a file's path or name, then by a name of a face in a file, then by a file's name without its extension, and
    /// last among those installed.
    package func typeface(named name: String) throws -> Typeface {
        try checkConfinement(of: name)
        if let typeface = try typeface(inFileNamed: name) { return typeface }

        let folders = name.contains("/") ? [FileName(name).folder] : Self.fontFolders
        var suggestions: [String] = []
        for shelf in shelves {
            let files = try folders.flatMap { folder in
                try shelf.names(in: folder).filter(\.isFontFile).compactMap { try shelf.file(named: folder + $0) }
            }
            let catalog = FontCatalog(files: files.map(FileVersion.init))
            if let typeface = catalog.typeface(named: name) { return typeface }
            if let file = files.first(where: { $0.answers(to: name) }) {
                try checkConfinement(of: name, match: file)
                return try file.typeface()
            }
            if !shelf.isPrivate { suggestions += catalog.families + files.map { FileName($0.nameAsInput).stem } }
        }
        if !name.isFontFile, let typeface = FontCatalog.installed.typeface(named: name) { return typeface }
        for folder in folders { noteSearchInVain(in: folder) }
        let nearest = (suggestions + FontCatalog.installed.families).nearest(to: name).map { "did you mean '\($0)'?" }
        let advice = nearest ?? "install it, or put its file in \(description)"
        let place = name.isFontFile ? try file(named: name).nameAsInput : nil
        throw CausticError(.failure, "there is no font '\(name)'; \(advice)", at: place)
    }

    /// A file that holds no font is an error only if its name says that it should.
    private func typeface(inFileNamed name: String) throws -> Typeface? {
        guard let file = try find(name) else { return nil }
        return name.isFontFile ? try file.typeface() : try? file.typeface()
    }
}

extension String {
    fileprivate var isFontFile: Bool { FontCatalog.fileExtensions.contains(FileName(self).ending.lowercased()) }
}

extension Location {
    /// With or without its extension, in any letter case.
    fileprivate func answers(to name: String) -> Bool {
        let own = FileName(nameAsInput.lowercased())
        return [own.whole, own.stem].contains(FileName(name.lowercased()).whole)
    }

    fileprivate func typeface() throws -> Typeface {
        let version = FileVersion(of: self)
        if let typeface = FontCatalog(files: [version]).first { return typeface }
        try blaming(nameAsInput) { try FontCatalog.checkPacking(of: version) }
        throw CausticError(.failure, "not a TrueType, OpenType or WOFF font", at: nameAsInput)
    }
}
