//! The problems of level 1.

mod p118666;
mod p12901;
mod p12903;
mod p12906;
mod p12910;
mod p12912;
mod p12915;
mod p12916;
mod p12917;
mod p12918;
mod p12919;
mod p12921;
mod p12922;
mod p12925;
mod p12926;
mod p12928;
mod p12930;
mod p12931;
mod p12932;
mod p12933;
mod p12934;
mod p12935;
mod p12937;
mod p12940;
mod p12943;
mod p12944;
mod p12947;
mod p12948;
mod p12950;
mod p12954;
mod p12969;
mod p12977;
mod p12982;
mod p131128;
mod p131705;
mod p132267;
mod p133499;
mod p133502;
mod p134240;
mod p135808;
mod p136798;
mod p138477;
mod p140108;
mod p142086;
mod p147355;
mod p150370;
mod p155652;
mod p159994;
mod p160586;
mod p161989;
mod p161990;
mod p172928;
mod p17681;
mod p17682;
mod p176963;
mod p178871;
mod p1845;
mod p250121;
mod p250125;
mod p250137;
mod p258712;
mod p340198;
mod p340199;
mod p340213;
mod p388351;
mod p389478;
mod p42576;
mod p42748;
mod p42840;
mod p42862;
mod p42889;
mod p468370;
mod p468371;
mod p64061;
mod p67256;
mod p68644;
mod p68935;
mod p70128;
mod p72410;
mod p76501;
mod p77484;
mod p77884;
mod p81301;
mod p82612;
mod p86051;
mod p86491;
mod p87389;
mod p92334;

/// By id.
pub static ENTRIES: &[&super::Entry] = &[
    &p1845::ENTRY,
    &p12901::ENTRY,
    &p12903::ENTRY,
    &p12906::ENTRY,
    &p12910::ENTRY,
    &p12912::ENTRY,
    &p12915::ENTRY,
    &p12916::ENTRY,
    &p12917::ENTRY,
    &p12918::ENTRY,
    &p12919::ENTRY,
    &p12921::ENTRY,
    &p12922::ENTRY,
    &p12925::ENTRY,
    &p12926::ENTRY,
    &p12928::ENTRY,
    &p12930::ENTRY,
    &p12931::ENTRY,
    &p12932::ENTRY,
    &p12933::ENTRY,
    &p12934::ENTRY,
    &p12935::ENTRY,
    &p12937::ENTRY,
    &p12940::ENTRY,
    &p12943::ENTRY,
    &p12944::ENTRY,
    &p12947::ENTRY,
    &p12948::ENTRY,
    &p12950::ENTRY,
    &p12954::ENTRY,
    &p12969::ENTRY,
    &p12977::ENTRY,
    &p12982::ENTRY,
    &p17681::ENTRY,
    &p17682::ENTRY,
    &p42576::ENTRY,
    &p42748::ENTRY,
    &p42840::ENTRY,
    &p42862::ENTRY,
    &p42889::ENTRY,
    &p64061::ENTRY,
    &p67256::ENTRY,
    &p68644::ENTRY,
    &p68935::ENTRY,
    &p70128::ENTRY,
    &p72410::ENTRY,
    &p76501::ENTRY,
    &p77484::ENTRY,
    &p77884::ENTRY,
    &p81301::ENTRY,
    &p82612::ENTRY,
    &p86051::ENTRY,
    &p86491::ENTRY,
    &p87389::ENTRY,
    &p92334::ENTRY,
    &p118666::ENTRY,
    &p131128::ENTRY,
    &p131705::ENTRY,
    &p132267::ENTRY,
    &p133499::ENTRY,
    &p133502::ENTRY,
    &p134240::ENTRY,
    &p135808::ENTRY,
    &p136798::ENTRY,
    &p138477::ENTRY,
    &p140108::ENTRY,
    &p142086::ENTRY,
    &p147355::ENTRY,
    &p150370::ENTRY,
    &p155652::ENTRY,
    &p159994::ENTRY,
    &p160586::ENTRY,
    &p161989::ENTRY,
    &p161990::ENTRY,
    &p172928::ENTRY,
    &p176963::ENTRY,
    &p178871::ENTRY,
    &p250121::ENTRY,
    &p250125::ENTRY,
    &p250137::ENTRY,
    &p258712::ENTRY,
    &p340198::ENTRY,
    &p340199::ENTRY,
    &p340213::ENTRY,
    &p388351::ENTRY,
    &p389478::ENTRY,
    &p468370::ENTRY,
    &p468371::ENTRY,
];
