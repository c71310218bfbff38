# The source archive of every library, as Debian publishes it. Each has its path in the pool, the
# SHA-256 that it must have, the SHA-1 by which snapshot.debian.org keeps it after the pool has
# dropped it, and the licence file to distribute with the game.
set(pin_cli11 c/cli11/cli11_2.4.1+ds.orig.tar.xz
  0b8fbf2398875f15f30a675c7f412123a2aaa38df2863e991de72004fd5f1292
  3dd024d33bd56a22adb5f7d79e2457756e9852eb LICENSE)
set(pin_curl c/curl/curl_8.14.1.orig.tar.gz
  6766ada7101d292b42b8b15681120acd68effa4a9660935853cf6d61f0d984d4
  d84a4b8baf1baaca33e31e809f5e770deb727c2f COPYING)
set(pin_draco d/draco/draco_1.5.6+dfsg.orig.tar.xz
  6c4de20c08bc53a7c591b411172ad33653cf944036fee8b037ed2318fa5c0107
  d5a3987afb1f575d4b51bf913c355db427403065 LICENSE)
set(pin_enet e/enet/enet_1.3.18+ds.orig.tar.xz
  f1ba5f8aaf253cb19b9545031450bf74122f151435998259ca978808e9e4fec3
  286f02d20bd67001b566ab656807227add08046d LICENSE)
set(pin_expat e/expat/expat_2.7.1.orig.tar.gz
  85372797ff0673a8fc4a6be16466bb5a0ca28c0dcf3c6f7ac1686b4a3ba2aabb
  803b413510317f6e2a58911bc7763afdacd6fab4 COPYING)
set(pin_ffmpeg f/ffmpeg/ffmpeg_7.1.5.orig.tar.xz
  de668509caf9e35e3cd162473441fdb29538c6d96ed080292b3cf9e6fc5d558f
  280615051f0546371d20d8b119f3ff357e0fb948 COPYING.LGPLv2.1)
set(pin_flac f/flac/flac_1.5.0+ds.orig.tar.xz
  51d6a5bf5a37b67f9af847daa07c07091f6bf1583d5abb7fbb064bc68428b0f1
  f1d2b46790c4880a5b4ca26e76f849660ba01781 COPYING.Xiph)
set(pin_fmt f/fmtlib/fmtlib_10.1.1+ds1.orig.tar.gz
  7000f214d2628f04174822f8048c573f1608194408d7931121595a03f1c18a17
  df27a8b59ddf3dc0643a234da46e4cddc15c5365 LICENSE.rst)
set(pin_gles libg/libglvnd/libglvnd_1.7.0.orig.tar.gz
  073e7292788d4d3eeb45ea6c7bdcce9bfdb3b3eef8d7dbd47f2f30dce046ef98
  a8bf5d4304048d851f395a748389ced524892da5)
set(pin_glm g/glm/glm_0.9.9.8+ds.orig.tar.xz
  0e678af38374a9d49dbd19f206bbc31564ddcd91449fe48ea8967a51ab3ccd69
  38aeae4cc9edd02eb7a410d54a12651171d70dab copying.txt)
set(pin_gtest g/googletest/googletest_1.16.0.orig.tar.gz
  2f54382b5d13d6cd0be2afc524f1e510d37f8ba78c2d439c5bea64ef37e30d01
  578667c35c8db30198468d65bd078f9da89e6450)
set(pin_inter f/fonts-inter/fonts-inter_4.0~beta7+ds-1_all.deb
  6afd9014550e04b58bccf64b94f92ae1dbfd8018489b92de835408970234c24c
  b11f5a9d68b6d78d53c46ec2ec0c459839998767)
set(pin_json n/nlohmann-json3/nlohmann-json3_3.11.3.orig.tar.gz
  0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406
  2074caa675f8097d9b03c0f4976ffc3410170937 LICENSE.MIT)
set(pin_lame l/lame/lame_3.100.orig.tar.gz
  ddfe36cab873794038ae2c1210557ad34857a4b6bdc515785d1da9e175b1da1e
  64c53b1a4d493237cef5e74944912cd9f98e618d COPYING)
set(pin_meshoptimizer m/meshoptimizer/meshoptimizer_0.22+dfsg.orig.tar.xz
  eafe61c2e8840874cb9204f19fc9553d93221f722182ce79c0a1f8d960292470
  6b154e776f931c9ed6d654c496fb7d7008e46a41 LICENSE.md)
set(pin_mpg123 m/mpg123/mpg123_1.32.10.orig.tar.xz
  98867a796fa1eeb161847d211734d585ff61c56712fbc333de416fea7b59de29
  e069646e5490eda8c25f304164309109ccaf980e COPYING)
set(pin_ogg libo/libogg/libogg_1.3.5.orig.tar.xz
  c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705
  5a368421a636f7faa4c2f662857cb507dffd7c99 COPYING)
set(pin_opus o/opus/opus_1.5.2.orig.tar.gz
  65c1d2f78b9f2fb20082c38cbe47c951ad5839345876e46941612ee87f9a7ce1
  2aa62fdc741af1cffc955bcb1e174f8a44baa659 COPYING)
set(pin_osmium libo/libosmium/libosmium_2.22.0.orig.tar.gz
  8f74e3f6ba295baa7325ae5606e8f74ad9056f1d6ab4555c50bff6aa8246f366
  013f5d391c15baa48fa7e8b4663cc71095ca2eed LICENSE)
set(pin_protozero p/protozero/protozero_1.8.1.orig.tar.gz
  6c7a896f1dc08435e8cd4f3780ff688cd0bfce6890599b755f6f3cb36398dc25
  16b51bc9028233fa2e5e4e009264a38a7b338746 LICENSE.md)
set(pin_pugixml p/pugixml/pugixml_1.14.orig.tar.gz
  610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e
  6b36b0eb8a11cf644c395e68187742b86d3884a5 LICENSE.md)
set(pin_rapidcheck r/rapidcheck/rapidcheck_0~1048-a5724ea.orig.tar.xz
  a56df6c2fc91ae1a49092666e8115e71801fc2976543b822a616561c8b49a4b7
  e7251ef32e6ba79fe55721a42eb8085af6640f7c)
set(pin_sdl2 libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz
  d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277
  6149e281f0be0a48f9f45f070d35c26a12e464ae LICENSE.txt)
set(pin_sndfile libs/libsndfile/libsndfile_1.2.2.orig.tar.gz
  ffe12ef8add3eaca876f04087734e6e8e029350082f3251f565fa9da55b52121
  28acc1c19b06c18f38f906d7efef404b2078a19a COPYING)
set(pin_sodium libs/libsodium/libsodium_1.0.18.orig.tar.gz
  d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4
  cd8a76b79aeb077e8d3eea478ea6241972593dfd LICENSE)
set(pin_speexdsp s/speexdsp/speexdsp_1.2.1.orig.tar.gz
  8c777343e4a6399569c72abc38a95b24db56882c83dbdb6c6424a5f4aeb54d3d
  9a814abd2a1baecae235d6fbad25e0be2c1b1334 COPYING)
set(pin_sqlite s/sqlite3/sqlite3_3.46.1.orig.tar.xz
  d0cdd2ece271b29e7ce18095745d892517ee26d0f270065b3a25c2e9eb11639c
  0a1dee600409dded148a8595d8f8b7b7c6a3c2a9 LICENSE.md)
set(pin_squish libs/libsquish/libsquish_1.15.orig.tar.gz
  628796eeba608866183a61d080d46967c9dda6723bc0a3ec52324c85d2147269
  51844b9a8bc815a27e2cc0ffbede5fee3ef75110 LICENSE.txt)
set(pin_stb libs/libstb/libstb_0.0~git20241109.5c20573+ds.orig.tar.xz
  a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74
  06be7eebb84e0dddd98bab286208557a5427424c LICENSE)
set(pin_tiff t/tiff/tiff_4.7.0.orig.tar.bz2
  2b8b5c4e79cb2a4651796602e45d6179b7f18bc283feab417b8e881ef7e81862
  e1a3bd15b0298feecafa4029ea527189732a073f LICENSE.md)
set(pin_tinygltf t/tinygltf/tinygltf_2.9.5+dfsg.orig.tar.xz
  072d5818a866017770f568c5d6c1720aa273d61b4ac135fc7a741f2ad915744c
  1a280773e6079c39ab9a12fc08ee72d802d19b3f LICENSE)
set(pin_toml t/tomlplusplus/tomlplusplus_3.4.0+ds.orig.tar.xz
  0ae736e13a49cc8a0aa7799705cf18bd93f5f56624613e6aa554b65fe2d72768
  59b108adaac662ad5bd4609f988ecae9a2afb5b2 LICENSE)
set(pin_utf8proc u/utf8proc/utf8proc_2.9.0.orig.tar.gz
  18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1
  9e2f5a4abc78b5ef2e73f54de79316d07e379cf0 LICENSE.md)
set(pin_vorbis libv/libvorbis/libvorbis_1.3.7.orig.tar.gz
  0e982409a9c3fc82ee06e08205b1355e5c6aa4c36bca58146ef399621b0ce5ab
  2b415495f89b103138a23da5017a2a00837c6c94 COPYING)
set(pin_websockets libw/libwebsockets/libwebsockets_4.3.5.orig.tar.gz
  87f99ad32803ed325fceac5327aae1f5c1b417d54ee61ad36cffc8df5f5ab276
  1ef8d2ea0dea1b97010c644f19da7eeb147f5b7a LICENSE)
set(pin_webp libw/libwebp/libwebp_1.5.0.orig.tar.gz
  7d6fab70cf844bf6769077bd5d7a74893f8ffd4dfb42861745750c63c2a5c92c
  b21aa842136dc59a72a38776a5aa73f4d0b00ac5 COPYING)
set(pin_wslay w/wslay/wslay_1.1.1.orig.tar.gz
  7b9f4b9df09adaa6e07ec309b68ab376c0db2cfd916613023b52a47adfda224a
  5ea98e275052d2c76e871d401e07ac4d276deaed COPYING)
set(pin_zlib z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz
  60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb
  3b19b81105d3436095134a648c521b678905eaac LICENSE)
