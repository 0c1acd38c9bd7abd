/** Traditional characters of market news, each followed by its simplified form. The dictionary is simplified. */
const PAIRS = `漲涨 價价 黃黄 銀银 幣币 貨货 現现 際际 國国 倫伦 紐纽 約约 滬沪 貴贵 屬属 飾饰 條条 錠锭 盤盘 開开 彈弹 飆飙 揚扬 衝冲 創创
歷历 紀纪 錄录 強强 軟软 調调 壓压 盪荡 蕩荡 穩稳 勢势 續续 連连 轉转 復复 覆复 縮缩 擴扩 減减 險险 憂忧 慮虑 聯联 儲储 準准 會会 鷹鹰
鴿鸽 匯汇 債债 數数 標标 納纳 歐欧 圓圆 鎊镑 銅铜 鉑铂 鈀钯 氣气 買买 賣卖 購购 拋抛 產产 進进 銷销 庫库 倉仓 礦矿 業业 稅税 關关 貿贸
戰战 經经 濟济 脹胀 預预 沒没 無无 難难 雖虽 儘尽 盡尽 卻却 過过 後后 於于 與与 為为 個个 這这 們们 還还 將将 對对 從从 來来 時时 週周
點点 線线 極极 輕轻 顯显 劇剧 緩缓 長长 虧亏 損损 潤润 營营 績绩 優优 勁劲 熱热 樂乐 觀观 風风 機机 撐撑 擊击 頭头 單单 結结 獲获 滯滞
瀉泻 墜坠 潰溃 殺杀 階阶 頂顶 觸触 報报 兩两 萬万 億亿 內内 場场 資资 動动 嗎吗 麼么 僅仅 並并 導导 響响 寬宽 鬆松 緊紧 勝胜 負负 橫横`;

const SIMPLIFIED = new Map(PAIRS.split(/\s+/).map((pair) => [pair[0], pair[1]]));
const FOLDABLE = new RegExp(`[A-Z！-～${[...SIMPLIFIED.keys()].join('')}]`, 'g');

/** Lower case, half-width and simplified characters. Each character keeps its position. */
export function foldCharacters(text: string): string {
  return text.replace(FOLDABLE, (character) => {
    // A full-width comma or colon between digits is a pause, not a part of a number.
    if (character === '，' || character === '：') return character;
    return SIMPLIFIED.get(character) ?? character.normalize('NFKC').toLowerCase();
  });
}
