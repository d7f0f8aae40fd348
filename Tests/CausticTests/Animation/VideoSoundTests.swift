import Caustic
import Testing

/// Sound and subtitles stay where they were, or the run says why not.
@Suite struct VideoSoundTests {
    let folder = try! TemporaryFolder()

    /// Options for a part of two seconds, whose tone starts after one.
    private static let part = "-f lavfi -i color=s=16x16:r=10:d=2"
    private static let tone = "-f lavfi -i 'aevalsrc=gte(t\\,1)*sin(t*900)/2:d=2:s=48000'"

    /// The seconds, to the nearest tenth, at which the sound goes on and off.
    private func switches(in name: String) throws -> [Double] {
        let samples = try folder.succeed("make -i \(name) -af aresample=1000:async=1:first_pts=0 -ac 1 -f u8 -").output
        let loud = stride(from: 0, to: samples.count, by: 10).map {
            samples[$0...].prefix(10).contains { abs(Int($0) - 128) > 9 }
        }
        return zip([false] + loud, loud + [false]).enumerated().filter { $1.0 != $1.1 }.map {
            (Double($0.offset) / 10).rounded() / 10
        }
    }

    @Test(arguments: ["in.mp4", "-c:a flac in.mkv", "-c:a libopus in.webm", "in.ts"], ["out.mp4", "out.webm"])
    func soundBeforeALateFirstFrameIsKept(input: String, output: String) throws {
        try folder.succeed(
            "make \(Self.tone) -itsoffset 1.5 \(Self.part) -fps_mode passthrough \(input); caustic apply in.* -o \(output)"
        )
        #expect(try switches(in: output) == [1, 2])
        #expect(try abs(Movie(output, in: folder).times[1] - 1.6) < 0.02)
    }

    @Test(arguments: [
        ("", "\(tone)", [3.0, 4]), ("\(tone)", "", [1, 2]), ("\(tone) -c:a mp2", "\(tone) -c:a aac", [1, 2, 3, 4]),
        ("\(tone) -c:a aac", "\(tone) -c:a ac3 -ac 6 -c:v libx264 -s 32x32", [1, 2, 3, 4]),
        ("\(tone)", "\(tone) -mpegts_start_pid 600 -mpegts_pmt_start_pid 500 -output_ts_offset 900", [1, 2, 3, 4]),
        ("\(tone) -c:a mp2", "\(tone) -c:a ac3 -output_ts_offset 2", [1, 2, 3, 4]),
        ("\(tone)", "-itsoffset 1 -f lavfi -i sine=d=1", [1, 2, 3, 4]),
    ])
    func joinedRecordingsKeepTheirSoundInPlace(first: String, second: String, expected: [Double]) throws {
        try folder.succeed(
            "make \(Self.part) \(first) a.ts; make \(Self.part) \(second) b.ts; cat a.ts b.ts > in.ts; caustic apply in.ts -o out.mp4"
        )
        #expect(try switches(in: "out.mp4") == expected)
        #expect(try Movie("out.mp4", in: folder).describe("nb_read_frames") == "40")
    }

    @Test func aPauseInTheVideoIsNoJoin() throws {
        try folder.succeed(
            """
            make -f lavfi -i color=s=16x16:r=10:d=20 -f lavfi -i 'aevalsrc=between(t\\,17\\,18)*sin(t*900)/2:d=20:s=48000' \
                -vf "select='not(between(t,2.95,14.95))'" -fps_mode vfr in.ts
            caustic apply in.ts -o out.mp4
            """)
        #expect(try switches(in: "out.mp4") == [17, 18])
        #expect(try Movie("out.mp4", in: folder).describe("nb_read_frames") == "80")
    }

    @Test(arguments: ["-map 0 -map 0:a -c copy -bsf:a:0 noise=amount=1", "-c copy -bsf:a noise=amount=1 -live 1"])
    func eachTrackHasToComeThrough(options: String) throws {
        try folder.succeed("make \(Self.part) \(Self.tone) -c:a ac3 a.mkv; make -i a.mkv \(options) in.mkv")
        let result = try caustic("apply in.mkv -o out.mp4", in: folder)
        #expect(
            result.status == 1 && result.errors.contains("--mute") || result.errors.contains("left out"),
            "\(result.errors)")
    }

    @Test func damageInSoundThatIsCopiedIsToldOf() throws {
        try folder.succeed(
            "make \(Self.part) -f lavfi -i sine=d=2 a.mp4; make -i a.mp4 -c copy -bsf:a noise=amount=50 in.mp4")
        #expect(try caustic("apply in.mp4 -o out.mp4", in: folder).errors.contains("sound"))
    }

    @Test(arguments: ["ts", "vob"])
    func aJoinedRecordingIsTrimmedAcrossItsJoin(ending: String) throws {
        try folder.succeed(
            """
            make -f lavfi -i color=s=16x16:r=25:d=2 \(Self.tone) -c:a ac3 a.\(ending); cat a.\(ending) a.\(ending) > in
            caustic apply in --time 1.52 --duration 2 -o out.webm
            """)
        #expect(try switches(in: "out.webm") == [0, 0.5, 1.5, 2])
        #expect(try Movie("out.webm", in: folder).describe("nb_read_frames") == "50")
    }

    @Test(arguments: ["in.ts", "in.vob", "-c:a aac in.flv", "in.mkv"])
    func aTrackThatStartsLongAfterTheVideoIsFound(input: String) throws {
        try folder.succeed(
            """
            make -f lavfi -i testsrc=s=160x120:r=25:d=20 -itsoffset 17 \(Self.tone) -max_interleave_delta 0 \(input)
            caustic apply in.* --time 16 -o out.mp4
            """)
        #expect(try switches(in: "out.mp4") == [2, 3])
    }

    @Test func soundThatCannotBeDecodedIsNotDroppedInSilence() throws {
        try folder.succeed(
            """
            make \(Self.part) \(Self.tone) -c:a ac3 -write_crc32 0 a.mkv; LC_ALL=C sed s/A_AC3/A_XYZ/ a.mkv > only.mkv
            make -i a.mkv -map 0 -map 0:a -c:a:0 ac3 -c:a:1 flac -write_crc32 0 b.mkv; LC_ALL=C sed s/A_AC3/A_XYZ/ b.mkv > both.mkv
            make -i a.mkv -c copy -bsf:a noise=amount=1 noise.mkv
            """)
        for name in ["only.mkv", "noise.mkv"] {
            let refusal = try caustic("apply \(name) -o out.mp4", in: folder)
            #expect(refusal.status == 1 && refusal.errors.contains("--mute"), "\(name): \(refusal.errors)")
            try folder.succeed("caustic apply \(name) --mute -o muted.mp4; caustic apply \(name) -o out.gif")
        }
        #expect(try caustic("apply both.mkv -o out.mp4", in: folder).errors.contains("that track is left out"))
        #expect(try switches(in: "out.mp4") == [1, 2])
    }

    @Test(arguments: ["-c:s mov_text in.mp4", "-c:s ass in.mkv"], ["out.mp4", "out.webm"])
    func subtitlesAreKeptWhenAskedFor(input: String, output: String) throws {
        func cues(_ parts: (Int, Int, String)...) -> String {
            parts.enumerated().map { "\($0 + 1)\n00:00:0\($1.0),000 --> 00:00:0\($1.1),000\n\($1.2)\n\n" }.joined()
        }
        func written() throws -> String { try folder.succeed("make -i \(output) -f srt - | sed 's/<[^>]*>//g'").text }
        let all = cues((0, 1, "één"), (1, 3, "two"), (4, 5, "three"))
        try folder.write(all.utf8, to: "a.srt")
        try folder.succeed("make -f lavfi -i color=s=16x16:r=10:d=5 -i a.srt -metadata:s:s language=nld \(input)")

        #expect(try shell("caustic apply in.* -o \(output)", in: folder).errors.contains("--keep-subtitles"))
        #expect(try Movie(output, in: folder).describe("codec_name", of: "s") == "")
        try folder.succeed("caustic apply in.* --keep-subtitles -o \(output)")
        #expect(try written() == all)
        try folder.succeed("caustic apply in.* --keep-subtitles --time 2 --duration 3 -o \(output)")
        #expect(try written() == cues((0, 1, "two"), (2, 3, "three")))
        #expect(try folder.succeed("ffprobe -v error -select_streams s -show_streams \(output)").text.contains("=nld"))
    }
}
