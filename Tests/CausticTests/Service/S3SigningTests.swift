import Foundation
import Testing

@testable import CausticService

struct S3SigningTests {
    private static let bucket = "https://examplebucket.s3.amazonaws.com"

    /// With the credentials and the date of the examples in Amazon's reference for S3.
    private func authorization(of url: S3URL, headers: [String: String] = [:]) throws -> String {
        let credentials = S3Settings.Credentials(
            keyID: "EXAMPLE", secret: "wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY", sessionToken: nil)
        let signed = S3Signer(credentials: credentials, region: "us-east-1").signedHeaders(
            method: "GET", url: url, headers: headers, bodyDigest: Digest(of: []).hex,
            at: try Date("2013-05-24T00:00:00Z", strategy: .iso8601))
        return try #require(signed["authorization"])
    }

    @Test func aRangeIsSignedAsInAmazonsExample() throws {
        let url = try S3URL(bucket: Self.bucket, key: "test.txt")
        #expect(
            try authorization(of: url, headers: ["Range": "bytes=0-9"])
                == "AWS4-HMAC-SHA256 Credential=EXAMPLE/20130524/us-east-1/s3/aws4_request, "
                + "SignedHeaders=host;range;x-amz-content-sha256;x-amz-date, "
                + "Signature=f0e8bdb87c964420e857bd35b5d6ed310bd44f0170aba48dd91039c6036bdb41")
    }

    @Test func aListingIsSignedAsInAmazonsExample() throws {
        let url = try S3URL(bucket: Self.bucket, key: "", query: ["prefix": "J", "max-keys": "2"])
        #expect(
            try authorization(of: url).hasSuffix("=34b48302e7b5fa45bde8084f4b7868a86f0a534bc59db6670ed5711ef69dc6f7"))
    }

    @Test func keysAndQueriesAreEncodedOnceAndDotsAreKept() throws {
        let url = try S3URL(bucket: "http://store/b", key: "a b+é/../100%", query: ["prefix": "a b+é/", "a": "="])
        #expect(url.description == "http://store/b/a%20b%2B%C3%A9/../100%25?a=%3D&prefix=a%20b%2B%C3%A9%2F")
    }

    @Test(arguments: [
        ("https://store:443/b", "store"), ("http://store:80/b", "store"), ("HTTP://store:443/b", "store:443"),
        ("http://[::1]:9000/b", "[::1]:9000"),
    ])
    func theHostHasOnlyAnUnusualPort(bucket: String, host: String) throws {
        #expect(try S3URL(bucket: bucket, key: "").host == host)
    }
}
