#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>
#include <stb_image_write.h>
#include <webp/encode.h>

#include <numbers>

#include "support/scratch.h"
#include "support/synthetic_gltf.h"
#include "support/testing.h"

namespace hairpin::formats {
namespace {

using GltfJson = SyntheticGltf::Json;
using testing::HasSubstr;

constexpr Rgba gltf_red{255, 0, 0}, gltf_blue{0, 0, 255};

/// Returns the vertices of every triangle, in order.
std::vector<gfx::Vertex> gltf_corners(const SyntheticGltf& model) {
  std::vector<gfx::Vertex> corners;
  for (const gfx::PlacedModel& placed : model.read()) {
    for (const gfx::Part& part : placed.model) {
      for (const std::uint32_t index : part.mesh->indices)
        corners.push_back(part.mesh->vertices[index]);
    }
  }
  return corners;
}

void expect_gltf_positions(const SyntheticGltf& model, const std::vector<glm::vec3>& expected) {
  const std::vector<gfx::Vertex> corners = gltf_corners(model);
  ASSERT_EQ(corners.size(), expected.size());
  for (std::size_t index = 0; index < corners.size(); ++index)
    EXPECT_LT(glm::distance(corners[index].position, expected[index]), 1e-3) << index;
}

std::string gltf_refusal(const SyntheticGltf& model) {
  return error_from([&] { return model.read(); });
}

/// Builds a triangle whose second UV set is `uv`. Its texture has one red and one blue texel.
SyntheticGltf textured_gltf(glm::vec2 uv, GltfJson reference = GltfJson::object()) {
  SyntheticGltf model;
  const std::array texels{gltf_red, gltf_blue};
  stbi_write_png_to_func(
      [](void* out, void* bytes, int size) {
        static_cast<std::string*>(out)->append(static_cast<char*>(bytes), size);
      },
      &model.files["red blue.png"], 2, 1, 4, texels.data(), 0);
  reference["index"] =
      model.add("textures", {{"source", model.add("images", {{"uri", "red%20blue.png"}})}});
  reference["texCoord"] = 1;
  GltfJson& primitive = model.add_triangle();
  primitive["attributes"]["TEXCOORD_0"] = model.accessor(std::vector<float>(6), 2);
  primitive["attributes"]["TEXCOORD_1"] = model.accessor({uv.x, uv.y, uv.x, uv.y, uv.x, uv.y}, 2);
  primitive["material"] =
      model.add("materials", {{"pbrMetallicRoughness", {{"baseColorTexture", reference}}}});
  return model;
}

/// Returns the texel that the renderer would sample at the first vertex.
Rgba gltf_texel(const SyntheticGltf& model) {
  const gfx::Part part = model.read().at(0).model.at(0);
  const glm::vec2 given = part.mesh->vertices[0].uv;
  const glm::vec2 uv = part.material.repeats ? glm::fract(given) : glm::clamp(given, 0.0F, 0.999F);
  const gfx::Image& image = *part.material.texture;
  return image.at(static_cast<int>(uv.x * image.width), static_cast<int>(uv.y * image.height));
}

TEST(Gltf, QuantisedAttributesAreSignedAndNormalised) {
  SyntheticGltf model;
  GltfJson& primitive = model.add_primitive(
      model.accessor<std::int16_t>({-32'768, 0, 0, 32'767, 0, 0, 0, 16'384, 0}, 3, true),
      {{"scale", {2, 2, 2}}});
  primitive["attributes"]["NORMAL"] =
      model.accessor<std::int8_t>({0, -127, 0, 0, -127, 0, 0, -127, 0}, 3, true);
  primitive["attributes"]["COLOR_0"] =
      model.accessor<std::uint8_t>({255, 0, 0, 255, 0, 0, 255, 0, 0}, 3, true);
  expect_gltf_positions(model, {{-2, 0, 0}, {2, 0, 0}, {0, 1, 0}});
  EXPECT_EQ(gltf_corners(model)[0].normal, glm::vec3(0, -1, 0));
  EXPECT_EQ(gltf_corners(model)[0].colour, gltf_red);
}

TEST(Gltf, ASparseAccessorNeedsNoBufferView) {
  SyntheticGltf model;
  const GltfJson sparse{
      {"count", 2},
      {"indices",
       {{"bufferView", model.add("bufferViews", model.append<std::uint8_t>({1, 2}))},
        {"componentType", 5121}}},
      {"values",
       {{"bufferView", model.add("bufferViews", model.append<float>({3, 0, 0, 0, 4, 0}))}}}};
  model.add_primitive(model.add(
      "accessors", {{"componentType", 5126}, {"type", "VEC3"}, {"count", 3}, {"sparse", sparse}}));
  expect_gltf_positions(model, {{0, 0, 0}, {3, 0, 0}, {0, 4, 0}});
}

TEST(Gltf, StripsAndFansFaceOneWayWithFlatNormals) {
  for (const auto& [mode, square] :
       {std::pair{5, std::vector<float>{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}},
        {6, {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0}}}) {
    SyntheticGltf model;
    model.add_primitive(model.accessor(square, 3))["mode"] = mode;
    EXPECT_THAT(gltf_corners(model),
                testing::AllOf(testing::SizeIs(6), testing::Each(testing::Field(
                                                       &gfx::Vertex::normal, glm::vec3(0, 0, 1)))));
  }
}

TEST(Gltf, AMirroredAndStretchedNodeKeepsItsFrontAndItsNormals) {
  SyntheticGltf model;
  GltfJson& primitive =
      model.add_primitive(model.accessor({1, 0, 0, 0, 1, 0, 0, 1, 1}, 3), {{"scale", {-2, 1, 1}}});
  primitive["attributes"]["NORMAL"] = model.accessor({1, 1, 0, 1, 1, 0, 1, 1, 0}, 3);
  const std::vector<gfx::Vertex> corners = gltf_corners(model);
  const glm::vec3 front = glm::normalize(glm::vec3(-1, 2, 0));
  EXPECT_LT(glm::distance(corners[0].normal, front), 1e-5);
  EXPECT_GT(glm::dot(glm::cross(corners[1].position - corners[0].position,
                                corners[2].position - corners[0].position),
                     front),
            0);
}

TEST(Gltf, TheDefaultSceneIsShownInItsDefaultMorphAndPose) {
  SyntheticGltf model;
  GltfJson& primitive = model.add_triangle({{"translation", {50, 0, 0}}, {"skin", 0}});
  primitive["targets"] = {{{"POSITION", model.accessor({0, 0, 0, 4, 0, 0, 0, 0, 0}, 3)}}};
  primitive["attributes"]["JOINTS_0"] = model.accessor(std::vector<std::uint8_t>(12), 4);
  primitive["attributes"]["WEIGHTS_0"] = model.accessor({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, 4);
  model.json["meshes"][0]["weights"] = {0.5};
  model.add("skins", {{"joints", {model.add("nodes", {{"translation", {0, 0, 7}}})}},
                      {"inverseBindMatrices",
                       model.accessor({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -2, 1}, 16)}});
  model.add_triangle();
  model.json["scenes"] = {{{"nodes", {2}}}, {{"nodes", {0, 1}}}};
  model.json["scene"] = 1;
  expect_gltf_positions(model, {{0, 0, 5}, {3, 0, 5}, {0, 1, 5}});
}

TEST(Gltf, EachInstanceIsPlaced) {
  SyntheticGltf model;
  GltfJson node{{"translation", {0, 0, 1}}};
  node["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
      {"TRANSLATION", model.accessor({0, 0, 0, 5, 0, 0}, 3)},
      {"ROTATION", model.accessor({0, 0, 0, 1, 0, 0, 1, 0}, 4)}};
  model.add_triangle(node);
  expect_gltf_positions(model, {{0, 0, 1}, {1, 0, 1}, {0, 1, 1}, {5, 0, 1}, {4, 0, 1}, {5, -1, 1}});
}

TEST(Gltf, MeshoptCompressionIsDecoded) {
  const std::vector<float> positions{0, 0, 0, 2, 0, 0, 0, 3, 0};
  std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
  packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), positions.data(), 3, 12));
  SyntheticGltf model;
  GltfJson compressed = model.append(packed);
  compressed.update({{"mode", "ATTRIBUTES"}, {"count", 3}, {"byteStride", 12}});
  model.add_primitive(model.accessor(std::vector<float>(9), 3));
  model.json["bufferViews"][0]["buffer"] = model.add("buffers", {{"byteLength", 36}});
  model.json["bufferViews"][0]["extensions"]["EXT_meshopt_compression"] = compressed;
  expect_gltf_positions(model, {{0, 0, 0}, {2, 0, 0}, {0, 3, 0}});
  model.files["data.bin"][0] = 0;
  EXPECT_THAT(gltf_refusal(model), HasSubstr("meshopt"));
}

TEST(Gltf, DracoCompressionIsDecoded) {
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(1);
  const std::array<float, 9> positions{0, 0, 0, 2, 0, 0, 0, 3, 0};
  builder.SetAttributeValuesForFace(
      builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32),
      draco::FaceIndex(0), positions.data(), &positions[3], &positions[6]);
  draco::Encoder encoder;
  encoder.SetEncodingMethod(draco::MESH_SEQUENTIAL_ENCODING);
  draco::EncoderBuffer packed;
  ASSERT_TRUE(encoder.EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
  SyntheticGltf model;
  const int view = model.add("bufferViews", model.append(*packed.buffer()));
  model.add_primitive(
      model.add("accessors", {{"componentType", 5126},
                              {"type", "VEC3"},
                              {"count", 3}}))["extensions"]["KHR_draco_mesh_compression"] = {
      {"bufferView", view}, {"attributes", {{"POSITION", 0}}}};
  expect_gltf_positions(model, {{0, 0, 0}, {2, 0, 0}, {0, 3, 0}});
  model.files["data.bin"][0] = 0;
  EXPECT_THAT(gltf_refusal(model), HasSubstr("Draco"));
}

TEST(Gltf, ATextureHasItsOwnCoordinatesAndTransform) {
  const auto transformed = [](glm::vec2 uv, const GltfJson& transform) {
    return gltf_texel(textured_gltf(uv, {{"extensions", {{"KHR_texture_transform", transform}}}}));
  };
  EXPECT_EQ(gltf_texel(textured_gltf({0.75, 0})), gltf_blue);
  EXPECT_EQ(transformed({0.75, 0}, {{"offset", {-0.5, 0}}}), gltf_red);
  EXPECT_EQ(transformed({0.25, 0}, {{"scale", {3, 1}}}), gltf_blue);
  // A quarter turn takes v to u.
  EXPECT_EQ(transformed({0, 0.75}, {{"rotation", std::numbers::pi / 2}}), gltf_blue);
}

TEST(Gltf, EachAxisWrapsAsItsSamplerSays) {
  constexpr int repeat = 10'497, clamp = 33'071, mirror = 33'648;
  for (const int down : {repeat, clamp, mirror}) {
    for (const auto& [across, u, expected] : {std::tuple{repeat, 1.25, gltf_red},
                                              {clamp, 1.25, gltf_blue},
                                              {clamp, -0.25, gltf_red},
                                              {mirror, 1.25, gltf_blue},
                                              {mirror, 1.75, gltf_red},
                                              {mirror, -0.25, gltf_red}}) {
      SyntheticGltf model = textured_gltf({u, 0.5});
      model.json["textures"][0]["sampler"] =
          model.add("samplers", {{"wrapS", across}, {"wrapT", down}});
      EXPECT_EQ(gltf_texel(model), expected) << across << " " << down << " " << u;
    }
  }
}

TEST(Gltf, SpecularGlossinessAndTransmissionKeepTheirLook) {
  SyntheticGltf model;
  model.add_triangle()["material"] = 0;
  GltfJson& extensions = model.json["materials"][0]["extensions"];
  extensions["KHR_materials_pbrSpecularGlossiness"]["diffuseFactor"] = {1, 0, 0, 0.5};
  EXPECT_EQ(gltf_corners(model)[0].colour, gltf_red) << "an opaque material ignores its alpha";
  extensions["KHR_materials_transmission"]["transmissionFactor"] = 1;
  EXPECT_EQ(model.read()[0].model[0].material.blend, gfx::Blend::alpha);
  EXPECT_LT(gltf_corners(model)[0].colour.a, 128);
}

TEST(Gltf, WebPIsDecodedAndKtx2NeedsAFallback) {
  SyntheticGltf model = textured_gltf({0.25, 0});
  model.files["t.ktx2"] = "\xabKTX 20\xbb";
  GltfJson& texture = model.json["textures"][0];
  texture["extensions"]["KHR_texture_basisu"]["source"] = model.add("images", {{"uri", "t.ktx2"}});
  EXPECT_EQ(gltf_texel(model), gltf_red);
  texture.erase("source");
  EXPECT_THAT(gltf_refusal(model), HasSubstr("KTX2"));

  std::uint8_t* bytes = nullptr;
  const std::size_t size = WebPEncodeLosslessRGBA(&gltf_blue.r, 1, 1, 4, &bytes);
  model.files["t.webp"].assign(bytes, bytes + size);
  WebPFree(bytes);
  texture["extensions"]["EXT_texture_webp"]["source"] = model.add("images", {{"uri", "t.webp"}});
  EXPECT_EQ(gltf_texel(model), gltf_blue);
}

TEST(Gltf, SideFilesComeOnlyFromTheCallerAndWithinTheLimit) {
  const ScratchFolder scratch;
  SyntheticGltf model;
  model.add_triangle();
  write_file(scratch / "data.bin", model.files["data.bin"]);
  model.json["buffers"][0]["uri"] = scratch / "data.bin";
  EXPECT_THAT(gltf_refusal(model), HasSubstr("is not in its own folder"));
  model.json["buffers"][0]["uri"] = "README.md";
  EXPECT_THAT(gltf_refusal(model), HasSubstr("README.md: there is no such file"));
  model.files["README.md"].resize(64 << 20);
  EXPECT_THAT(gltf_refusal(model), HasSubstr("at most 64 MB"));
}

TEST(Gltf, WhatCannotBeShownIsRefusedByName) {
  const auto refusal_with = [](const char* place, const GltfJson& value) {
    SyntheticGltf model;
    model.add_triangle();
    model.json[GltfJson::json_pointer(place)] = value;
    return gltf_refusal(model);
  };
  EXPECT_THAT(refusal_with("/extensionsRequired/0", "ACME_voxels"), HasSubstr("ACME_voxels"));
  EXPECT_THAT(refusal_with("/asset/version", "1.0"), HasSubstr("glTF 1.0"));
  EXPECT_THAT(refusal_with("/meshes/0/primitives/0/mode", 0), HasSubstr("no triangles"));
  EXPECT_THAT(refusal_with("/nodes/0/children/0", 0), HasSubstr("its own ancestor"));
  EXPECT_THAT(refusal_with("/accessors/0/count", 4), HasSubstr("cut short"));
  for (const int count : {5'000'000, 1 << 29})
    EXPECT_THAT(refusal_with("/accessors/0/count", count), HasSubstr("too much geometry"));
  EXPECT_THAT(refusal_with("/nodes/0/mesh", "body"),
              HasSubstr("m.gltf: this glTF model is damaged"));
  EXPECT_THAT(
      error_from([] { return read_gltf("car.obj", [](const std::string&) { return "v 0 0 0"; }); }),
      HasSubstr("car.obj: this is not a glTF model"));
}

}  // namespace
}  // namespace hairpin::formats
